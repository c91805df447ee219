# `make playground`: the product's own sources, as C and for WebAssembly. The
# Makefile at the top includes this.

WASM_CC       ?= clang
WASM_OPTIMISE ?= -O2 -flto
WASM          := .build/wasm

# The page brings its own five primitives. Memory stops at 512 MiB.
WASM_OBJECTS := $(patsubst %.cpp,$(WASM)/%.o, \
                  $(addprefix srcs/, $(SHARED) $(CLI)) \
                  $(addprefix libft/srcs/, \
                    $(filter-out ft_system.cpp,$(LIBFT_SOURCES)))) \
                $(WASM)/page.o
WASM_FLAGS   := --target=wasm32 $(WASM_OPTIMISE) -mbulk-memory -nostdlib
WASM_COMPILE := $(WASM_CC) $(WASM_FLAGS) -x c -std=c11 -ffreestanding \
                $(CPPFLAGS) $(INCLUDES) -MMD -MP -c
WASM_LINK    := -Wl,--no-entry,--import-undefined,--strip-all \
                -Wl,--export=cli_run,--export=findings_send_to \
                -Wl,--export=__heap_base \
                -Wl,--stack-first,-z,stack-size=1048576,--max-memory=536870912

PLAYGROUND := $(addprefix srcs/tools/playground/page/, a_maze_ing.js chmaze.js \
              editor.js index.html jobs.js main.js maps.js mazes.js options.js \
              pictures.js playground.js report.js solver.js style.css)
PLAYGROUND += $(addprefix srcs/tools/playground/worker/, heap.js process.js \
              worker.js)

EXAMPLES := $(addprefix maps/, valid/shortest-route-blocks-two.map test1.map \
            valid/rerouting.map flyin/valid/mast.map \
            flyin/valid/restricted-pays-for-many.map changing/step-aside.map \
            changing/drawbridge.map scattered/one-door.map scattered/relay.map \
            networks/school.map networks/fire.map \
            a-maze-ing/valid/playable.txt \
            mazes/blocks.txt mazes/picture.png mazes/box-drawing.txt \
            mazes/a-maze-ing.txt mazes/micromouse.maz mazes/matrix.csv \
            mazes/emoji.txt chmaze/must-wait.txt chmaze/several-cases.txt)

playground: playground.html

playground.html: $(WASM)/lem-in.wasm srcs/tools/playground/assemble.sh \
                 srcs/tools/view/bundle.sh $(PLAYGROUND) $(PAGE) $(EXAMPLES)
	$(SAY) SH $@
	$(QUIET)sh srcs/tools/playground/assemble.sh $< $(EXAMPLES) > $@

$(WASM)/lem-in.wasm: $(WASM_OBJECTS)
	$(SAY) LINK $@
	$(QUIET)$(WASM_CC) $(WASM_FLAGS) $(WASM_LINK) $^ -o $@

$(WASM)/%.o: %.cpp srcs/tools/playground/playground.mk | wasm-tools
	$(SAY) WASM $<
	$(QUIET)mkdir -p $(@D)
	$(QUIET)$(WASM_COMPILE) $< -o $@

$(WASM)/page.o: $(PAGE_OBJECT:.o=.cpp) | wasm-tools
	$(SAY) WASM $<
	$(QUIET)$(WASM_COMPILE) -Isrcs/tools/view $< -o $@

wasm-tools:
	@mkdir -p $(WASM)
	@echo 'int probe;' | $(WASM_CC) $(WASM_FLAGS) -Wl,--no-entry -x c - \
		-o $(WASM)/probe.wasm 2> /dev/null || { echo 'ERROR: make playground' \
		'needs clang and lld for WebAssembly; install both, or set WASM_CC' >&2; \
		exit 1; }

-include $(WASM_OBJECTS:.o=.d)

.PHONY: playground wasm-tools
