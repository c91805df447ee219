# Keeps to GNU make 3.81 and to what macOS's linker also has.

.DEFAULT_GOAL := all

NAME     := lem-in
GRADER   := lem-in-grade
LIBFT    := libft/libft.a
CXXFLAGS ?= -O3
PREFIX   ?= /usr/local

# `make VARIANT=debug CXXFLAGS=-g` builds wholly inside .build/debug.
VARIANT := release
BUILD   := .build/$(VARIANT)
ifneq ($(VARIANT),release)
NAME    := $(BUILD)/lem-in
GRADER  := $(BUILD)/lem-in-grade
LIBFT   := $(BUILD)/libft.a
endif

include libft/libft.mk

INCLUDES := -Iincludes -Ilibft/includes
# The C library and no C++ runtime. A 32-bit target divides 64-bit numbers by
# the compiler's own routines, which are linked where the compiler has them.
BUILTINS := $(shell file=$$($(CXX) $(CXXFLAGS) -print-libgcc-file-name \
              2> /dev/null) && test -f "$$file" && echo "'$$file'")
RUNTIME  := -nodefaultlibs -lc $(BUILTINS)

SOURCES := main.cpp
SOURCES += $(addprefix colony/, colony.cpp cycles.cpp graph.cpp \
           graph_distances.cpp graph_search.cpp link_index.cpp map_lines.cpp \
           name_keys.cpp name_lookup.cpp name_table.cpp nouns.cpp places.cpp \
           resources.cpp routes.cpp scattered.cpp zones.cpp)
SOURCES += $(addprefix formats/picture/, canvas.cpp crc.cpp deflate.cpp \
           deflate_symbols.cpp huffman.cpp huffman_tree.cpp inflate.cpp \
           inflate_bits.cpp inflate_blocks.cpp netpbm_read.cpp netpbm_rows.cpp \
           netpbm_tokens.cpp other_formats.cpp pixels.cpp png_chunks.cpp \
           png_filters.cpp png_head.cpp png_pixels.cpp png_read.cpp \
           png_rows.cpp png_write.cpp zlib.cpp)
SOURCES += $(addprefix formats/flyin/, flyin_detect.cpp flyin_errors.cpp \
           flyin_kinds.cpp flyin_line.cpp flyin_link.cpp flyin_read.cpp \
           flyin_tags.cpp flyin_write.cpp flyin_zone.cpp)
SOURCES += $(addprefix formats/map/, completeness.cpp dialect.cpp echo.cpp \
           link_ends.cpp link_splits.cpp map_end.cpp map_read.cpp \
           map_write.cpp mistakes.cpp parse_command.cpp parse_line.cpp \
           parse_link.cpp parse_map.cpp parse_room.cpp parser.cpp \
           plain_lines.cpp plain_scan.cpp room_marks.cpp room_rules.cpp)
SOURCES += $(addprefix formats/maze/, blocks.cpp border.cpp box_arms.cpp \
           cell_search.cpp cells.cpp dante.cpp detect.cpp detect_blocks.cpp \
           detect_digits.cpp detect_others.cpp draw_picture.cpp draw_text.cpp \
           draw_thin_text.cpp ends.cpp format_table.cpp hex.cpp hex_read.cpp \
           hex_rows.cpp hex_write.cpp legend.cpp legend_marks.cpp \
           legend_walls.cpp lines.cpp lines_compact.cpp lines_pitch.cpp \
           lines_posts.cpp lines_strokes.cpp margin.cpp matrix.cpp \
           maze_colony.cpp maze_read.cpp micromouse.cpp movingai.cpp num.cpp \
           openings.cpp paint_cells.cpp paint_route.cpp painter.cpp \
           patches.cpp picture_doubts.cpp pixels_to_cells.cpp rows.cpp \
           sample_lines.cpp scenario.cpp sheet.cpp sheet_lists.cpp \
           sheet_read.cpp size_line.cpp spacing.cpp symbols.cpp text_input.cpp \
           walls.cpp walls_to_maze.cpp ways.cpp)
SOURCES += $(addprefix formats/moves/, move_word.cpp moves_read.cpp \
           moves_write.cpp other_text.cpp route_labels.cpp route_printer.cpp \
           syntax.cpp)
SOURCES += $(addprefix solvers/capacitated/, blocking_flow.cpp capacitated.cpp \
           costs.cpp dijkstra.cpp excess_tolls.cpp fill_path.cpp levels.cpp \
           min_heap.cpp nodes.cpp residual.cpp take_routes.cpp)
SOURCES += $(addprefix solvers/chmaze/, case_cells.cpp case_colony.cpp \
           case_read.cpp case_tokens.cpp escape.cpp escape_route.cpp \
           narrow.cpp pattern_read.cpp tiles.cpp)
SOURCES += $(addprefix solvers/disjoint/, augment.cpp contract.cpp \
           dead_ends.cpp decompose.cpp disjoint.cpp dissolve.cpp find_path.cpp \
           forest.cpp network.cpp push_relabel.cpp scan.cpp search.cpp \
           tight_graph.cpp tight_paths.cpp tolls.cpp tree_id.cpp)
SOURCES += $(addprefix solvers/timed/, bisection.cpp bisection_open.cpp \
           bounds.cpp cells.cpp cheapest.cpp cheapest_arcs.cpp \
           cheapest_open.cpp decompose.cpp earliest_arrival.cpp \
           fewest_moves.cpp flow.cpp interval_augment.cpp \
           interval_distances.cpp interval_queue.cpp interval_reach.cpp \
           interval_search.cpp network.cpp period.cpp periodic.cpp reports.cpp \
           schedule.cpp timed.cpp tolls.cpp turn_bits.cpp)
SOURCES += $(addprefix solvers/tremaux/, route.cpp walk.cpp)
SOURCES += $(addprefix solvers/walkers/, arcs.cpp by_tremaux.cpp filling.cpp \
           passages.cpp random_mouse.cpp search_grid.cpp shortest.cpp \
           trail.cpp walker_table.cpp wall_follower.cpp)
SOURCES += $(addprefix generate/, builder.cpp builder_zone.cpp carve.cpp \
           cases.cpp detours.cpp flyin.cpp flyin_traps.cpp generate.cpp \
           grid.cpp lanes.cpp scattered.cpp school_big.cpp sizes.cpp \
           traps.cpp)
SOURCES += $(addprefix plan/, groups.cpp plan.cpp play_paths.cpp \
           play_routes.cpp play_schedule.cpp playback.cpp queues.cpp still.cpp \
           successors.cpp)
SOURCES += $(addprefix check/, ant_moves.cpp ant_turns.cpp audit.cpp \
           audit_walls.cpp checker.cpp drone_moves.cpp drone_proof.cpp \
           drone_turns.cpp echo.cpp echo_links.cpp finish.cpp foul.cpp \
           heap.cpp log.cpp positions.cpp proof.cpp read_tolls.cpp replay.cpp \
           replay_text.cpp timed_proof.cpp)
SOURCES += $(addprefix judge/, by_echo.cpp by_true_map.cpp explain.cpp \
           explain_capacity.cpp explain_colonies.cpp explain_loads.cpp \
           explain_log.cpp explain_nearest.cpp explain_routes.cpp \
           explain_schedule.cpp explain_walks.cpp explain_wording.cpp \
           judge.cpp judge_map.cpp judge_moves.cpp output.cpp play_run.cpp \
           refusal.cpp verdict.cpp verdict_json.cpp)
SOURCES += $(addprefix view/, json.cpp rooms.cpp tolls.cpp view.cpp zones.cpp)
SOURCES += $(addprefix options/, option_table.cpp options.cpp options_help.cpp \
           options_parse.cpp)
SOURCES += $(addprefix cli/, audit_input.cpp cli.cpp command_check.cpp \
           command_chmaze.cpp command_convert.cpp command_generate.cpp \
           command_maze.cpp command_solve.cpp command_table.cpp \
           command_view.cpp generate_colony.cpp generate_hex.cpp help.cpp \
           judge_input.cpp map_input.cpp maze_input.cpp maze_options.cpp \
           solve_output.cpp walk.cpp walk_moves.cpp walk_options.cpp \
           walk_output.cpp walk_walls.cpp)
OBJECTS := $(SOURCES:%.cpp=$(BUILD)/%.o) $(BUILD)/view/page.o

GRADE_SOURCES := $(addprefix grade/, assess_echo.cpp assess_ending.cpp \
                 assess_leaks.cpp assess_moves.cpp assess_refusal.cpp \
                 assess_runtime.cpp built_in_cases.cpp case.cpp \
                 command_grade.cpp command_measure.cpp command_shrink.cpp \
                 diagnose.cpp diagnosis_print.cpp edit.cpp edit_unused.cpp \
                 edit_write.cpp evidence.cpp files.cpp flaw.cpp \
                 flyin_cases.cpp folders.cpp grade.cpp lem_in_cases.cpp \
                 main.cpp own_maps.cpp posix.cpp printed_text.cpp \
                 report_case.cpp report_table.cpp run.cpp schools.cpp \
                 settings.cpp shrink.cpp shrink_attempt.cpp shrink_kinds.cpp \
                 shrink_steps.cpp solver_words.cpp summary.cpp system.cpp \
                 totals.cpp words.cpp)
GRADE_OBJECTS := $(GRADE_SOURCES:%.cpp=$(BUILD)/%.o) $(BUILD)/grade/samples.o \
                 $(filter-out $(BUILD)/main.o $(BUILD)/cli/%,$(OBJECTS))

# The maps that the grader's tables of cases name.
CASE_TABLES := srcs/grade/lem_in_cases.cpp srcs/grade/flyin_cases.cpp
SAMPLES     := $(shell sed -n 's|^{"\([^"]*\)".*|maps/\1.map|p' $(CASE_TABLES))

PAGE := $(addprefix srcs/view/page/, camera.js chart.js colours.css \
        controls.js draw_action.js draw_ground.js draw_zones.js \
        drone_position.js elements.js gestures.js index.html layout.js \
        layout_columns.js layout_lanes.js layout_maze.js main.js optimal.js \
        overlays.js panel.js pen.js player.js position.js routes.js run.js \
        saving.js scene.js style.css theme.js viewer.js wording.js)

LIBFT_FILES := libft/Makefile libft/libft.mk \
               $(addprefix libft/srcs/, $(LIBFT_SOURCES)) \
               $(addprefix libft/includes/, $(LIBFT_HEADERS))

# The Norm's short functions are fast only when inlined across files, so use
# link-time optimisation wherever the compiler, ar and the linker agree on it.
LTO := $(shell d=$$(mktemp -d) && echo 'int main() {}' > "$$d/p.cpp" && \
         for flag in -flto=auto -flto; do \
           { $(CXX) $$flag -c "$$d/p.cpp" -o "$$d/p.o" && \
             $(AR) rcs "$$d/p.a" "$$d/p.o" && \
             $(CXX) $$flag "$$d/p.a" -o "$$d/p"; } > /dev/null 2>&1 && \
           echo $$flag && break; \
         done; rm -rf "$$d")

# Rewritten when the flags change, so `make CPPFLAGS=-DNAME_SPACE=1` rebuilds.
FLAGS      := $(strip $(CXX) $(CXXFLAGS) $(LTO) $(CPPFLAGS) $(LDFLAGS))
FLAGS_FILE := $(BUILD)/flags

COMPILE  := $(CXX) $(CXXFLAGS) $(LTO) $(STRICT) $(BARE) $(CPPFLAGS) \
            $(INCLUDES) -MMD -MP -c
SETTINGS := Makefile libft/libft.mk $(FLAGS_FILE)

all: $(NAME)

bonus: $(NAME) $(GRADER)

$(NAME): $(OBJECTS) $(LIBFT)
$(GRADER): $(GRADE_OBJECTS) $(LIBFT)
$(NAME) $(GRADER):
	$(SAY) LINK $@
	$(QUIET)$(CXX) $(CXXFLAGS) $(LTO) $(BARE) $(LDFLAGS) $^ $(RUNTIME) -o $@

$(BUILD)/%.o: srcs/%.cpp $(SETTINGS)
	$(SAY) CXX $<
	$(QUIET)mkdir -p $(@D)
	$(QUIET)$(COMPILE) $< -o $@

$(BUILD)/view/page.cpp: srcs/view/embed.sh srcs/view/bundle.sh $(PAGE) Makefile
	$(SAY) SH $<
	$(QUIET)mkdir -p $(@D)
	$(QUIET)sh srcs/view/embed.sh srcs/view/page > $@.part
	$(QUIET)mv $@.part $@

$(BUILD)/grade/samples.cpp: srcs/grade/embed.sh $(CASE_TABLES) $(SAMPLES)
	$(SAY) SH $<
	$(QUIET)mkdir -p $(@D)
	$(QUIET)sh srcs/grade/embed.sh $(SAMPLES) > $@.part
	$(QUIET)mv $@.part $@

$(BUILD)/view/page.o $(BUILD)/grade/samples.o: %.o: %.cpp $(SETTINGS)
	$(SAY) CXX $<
	$(QUIET)$(COMPILE) -Isrcs/$(notdir $(@D)) $< -o $@

$(LIBFT): $(LIBFT_FILES) $(FLAGS_FILE)
	$(QUIET)$(MAKE) --no-print-directory -C libft NAME=../$@ \
		BUILD=../$(BUILD)/libft FLAGS_FILE=../$(FLAGS_FILE) \
		CXXFLAGS="$(CXXFLAGS) $(LTO)"
	$(QUIET)touch $@

ifneq ($(FLAGS),$(shell cat $(FLAGS_FILE) 2> /dev/null))
.PHONY: $(FLAGS_FILE)
endif
$(FLAGS_FILE):
	$(QUIET)mkdir -p $(@D)
	$(QUIET)echo '$(FLAGS)' > $@

clean:
	$(QUIET)rm -rf .build
	$(QUIET)$(MAKE) --no-print-directory -C libft clean

fclean: clean
	$(QUIET)rm -f $(NAME) $(GRADER) $(LIBFT) playground.html

re: fclean
	$(QUIET)$(MAKE) --no-print-directory all

BINDIR := $(PREFIX)/bin
MANDIR := $(PREFIX)/share/man

install: $(NAME) $(GRADER)
	mkdir -p "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(MANDIR)/man1"
	install -m 755 $(NAME) "$(DESTDIR)$(BINDIR)/lem-in"
	install -m 755 $(GRADER) "$(DESTDIR)$(BINDIR)/lem-in-grade"
	install -m 644 docs/lem-in.1 docs/lem-in-grade.1 "$(DESTDIR)$(MANDIR)/man1"

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/lem-in" "$(DESTDIR)$(MANDIR)/man1/lem-in.1"
	rm -f "$(DESTDIR)$(BINDIR)/lem-in-grade" \
		"$(DESTDIR)$(MANDIR)/man1/lem-in-grade.1"

DIST       = lem-in-$(shell sed -n 's/.*LEM_IN_VERSION "\(.*\)"/\1/p' \
             includes/lem_in.h)
DIST_FILES = Makefile srcs includes libft maps tests docs README.md \
             .clang-tidy .eslintrc.json .gitignore

dist:
	rm -rf .build/dist
	mkdir -p .build/dist/$(DIST)
	cp -R $(DIST_FILES) .build/dist/$(DIST)
	find .build/dist/$(DIST) \( -name .build -o -name libft.a \
		-o -name __pycache__ -o -name .ruff_cache \) -prune -exec rm -rf {} +
	COPYFILE_DISABLE=1 tar -czf $(DIST).tar.gz -C .build/dist $(DIST)

include srcs/playground/playground.mk
include tests/tests.mk
-include $(sort $(OBJECTS:.o=.d) $(GRADE_OBJECTS:.o=.d))

.PHONY: all bonus clean fclean re install uninstall dist
.DELETE_ON_ERROR:
