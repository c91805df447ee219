# Keeps to GNU make 3.81 and to what macOS's linker also has.

.DEFAULT_GOAL := all

CXXFLAGS ?= -O3
PREFIX   ?= /usr/local
VERSION  := $(shell sed -n 's/.*LEM_IN_VERSION "\(.*\)"/\1/p' includes/lem_in.h)

# `make VARIANT=debug CXXFLAGS=-g` builds wholly inside .build/debug.
VARIANT   := release
BUILD     := .build/$(VARIANT)
OUTPUT    := $(if $(filter release,$(VARIANT)),,$(BUILD)/)
NAME      := $(OUTPUT)lem-in
CORE_NAME := $(OUTPUT)lem-in-core
GRADER    := $(OUTPUT)lem-in-grade
LIBFT     := $(or $(OUTPUT),libft/)libft.a

include libft/libft.mk

INCLUDES := -Iincludes -Ilibft/includes
# The C library and no C++ runtime. A 32-bit target divides 64-bit numbers by
# the compiler's own routines, which are linked where the compiler has them.
BUILTINS := $(shell file=$$($(CXX) $(CXXFLAGS) -print-libgcc-file-name \
              2> /dev/null) && test -f "$$file" && echo "'$$file'")
RUNTIME  := -nodefaultlibs -lc $(BUILTINS)

CORE := $(addprefix core/, errors.cpp)
CORE += $(addprefix core/colony/, colony.cpp cycles.cpp exits.cpp graph.cpp \
        graph_search.cpp name_keys.cpp name_lookup.cpp name_table.cpp \
        places.cpp resources.cpp scattered.cpp tags.cpp tunnel_index.cpp)
CORE += $(addprefix core/flow/plain/, plain.cpp residual.cpp)
CORE += $(addprefix core/flow/tuned/, augment.cpp contract.cpp dead_ends.cpp \
        decompose.cpp dissolve.cpp find_path.cpp forest.cpp network.cpp \
        push_relabel.cpp scan.cpp search.cpp tight_graph.cpp tight_paths.cpp \
        tolls.cpp tree_id.cpp tuned.cpp)
CORE += $(addprefix core/parse/, completeness.cpp dialect.cpp echo.cpp \
        line_marks.cpp link_ends.cpp link_splits.cpp mistakes.cpp \
        move_syntax.cpp parse_command.cpp parse_line.cpp parse_link.cpp \
        parse_map.cpp parse_room.cpp parser.cpp plain_lines.cpp plain_scan.cpp \
        room_rules.cpp)
CORE += $(addprefix core/plan/, plan.cpp playback.cpp routes.cpp)
CORE += $(addprefix core/print/, fast_labels.cpp fast_printer.cpp reports.cpp \
        turns.cpp)

EXTENSIONS := $(addprefix extensions/, dialects.cpp map_read.cpp map_write.cpp \
              solvers.cpp)
EXTENSIONS += $(addprefix extensions/capacitated/, arcs.cpp blocking_flow.cpp \
              capacitated.cpp costs.cpp events.cpp excess_tolls.cpp \
              fill_path.cpp grow.cpp levels.cpp nodes.cpp residual.cpp \
              take_routes.cpp tree_links.cpp tree_path.cpp watch.cpp)
EXTENSIONS += $(addprefix extensions/chmaze/, case_cells.cpp case_colony.cpp \
              case_read.cpp case_tokens.cpp escape.cpp escape_route.cpp \
              narrow.cpp pattern_read.cpp tiles.cpp)
EXTENSIONS += $(addprefix extensions/fewest_moves/, fewest_moves.cpp \
              queues.cpp successors.cpp)
EXTENSIONS += $(addprefix extensions/flyin/, flyin_errors.cpp flyin_line.cpp \
              flyin_link.cpp flyin_model.cpp flyin_read.cpp flyin_tags.cpp \
              flyin_write.cpp flyin_zone.cpp)
EXTENSIONS += $(addprefix extensions/network/, closings.cpp cut.cpp \
              distances.cpp earliest.cpp horizons.cpp network.cpp \
              play_flow.cpp queues.cpp stalled.cpp stranded.cpp timeless.cpp \
              use_flow.cpp)
EXTENSIONS += $(addprefix extensions/network/flow/, arcs.cpp descent.cpp \
              dinic.cpp flow_new.cpp labels.cpp layout.cpp levels.cpp \
              links.cpp rows.cpp send.cpp)
EXTENSIONS += $(addprefix extensions/network/tags/, draft.cpp settle.cpp \
              settle_room.cpp tag_text.cpp tags_of.cpp)
EXTENSIONS += $(addprefix extensions/syntax/, commands.cpp room_marks.cpp \
              tag_lists.cpp tag_mistakes.cpp whole_network.cpp)
EXTENSIONS += $(addprefix extensions/timed/, bounds.cpp earliest_arrival.cpp \
              from_start.cpp limits.cpp period.cpp periodic.cpp \
              play_schedule.cpp reports.cpp schedule.cpp timed.cpp)
EXTENSIONS += $(addprefix extensions/timed/expanded/, blocks.cpp decompose.cpp \
              flow.cpp network.cpp tolls.cpp vertices.cpp)
EXTENSIONS += $(addprefix extensions/timed/scattered/, augment.cpp \
              components.cpp direction.cpp goal_order.cpp guide.cpp \
              horizons.cpp intervals.cpp marks.cpp origin_key.cpp origins.cpp \
              play_moves.cpp reach.cpp results.cpp route.cpp search.cpp \
              search_open.cpp stays.cpp timeline_set.cpp timelines.cpp \
              try_horizon.cpp windows.cpp)
EXTENSIONS += $(addprefix extensions/timed/search/, cheapest.cpp \
              cheapest_arcs.cpp cheapest_augment.cpp cheapest_open.cpp \
              cheapest_roots.cpp interval_augment.cpp interval_open.cpp \
              interval_queue.cpp interval_reach.cpp interval_search.cpp)

MAZE := $(addprefix maze/, maze_read.cpp)
MAZE += $(addprefix maze/audit/, audit.cpp audit_draw.cpp audit_mode.cpp \
        audit_request.cpp audit_walls.cpp audit_ways.cpp config_keys.cpp \
        config_read.cpp config_values.cpp)
MAZE += $(addprefix maze/binary/, crc.cpp netpbm_read.cpp netpbm_rows.cpp \
        netpbm_tokens.cpp pixels.cpp png_chunks.cpp png_filters.cpp \
        png_head.cpp png_pixels.cpp png_read.cpp png_rows.cpp png_write.cpp)
MAZE += $(addprefix maze/binary/zlib/, deflate.cpp deflate_symbols.cpp \
        huffman.cpp huffman_tree.cpp inflate.cpp inflate_bits.cpp \
        inflate_blocks.cpp zlib.cpp)
MAZE += $(addprefix maze/detect/, alphabet.cpp banners.cpp detect.cpp \
        detect_chmaze.cpp detect_drawings.cpp detect_hex.cpp detect_maps.cpp \
        detect_micromouse.cpp detect_signatures.cpp format_table.cpp head.cpp \
        named_ends.cpp notes.cpp numbering.cpp sample.cpp sample_lines.cpp \
        words.cpp)
MAZE += $(addprefix maze/draw/, centre_line.cpp clearance.cpp draw_picture.cpp \
        draw_text.cpp draw_thin_text.cpp paint_cells.cpp paint_ends.cpp \
        paint_route.cpp painter.cpp)
MAZE += $(addprefix maze/grid/, agent_order.cpp border.cpp box.cpp \
        cell_scans.cpp cells.cpp end_place.cpp ends.cpp finish.cpp \
        maze_colony.cpp maze_network.cpp openings.cpp reading.cpp)
MAZE += $(addprefix maze/picture/, components.cpp convex_hull.cpp extents.cpp \
        flood_fill.cpp frames.cpp gaps.cpp histogram.cpp hull_outline.cpp \
        main_walls.cpp margin.cpp marks_choose.cpp marks_find.cpp \
        marks_place.cpp openings_count.cpp otsu.cpp outline.cpp \
        picture_notes.cpp picture_read.cpp rectangle.cpp ridges.cpp score.cpp \
        threshold.cpp)
MAZE += $(addprefix maze/rank/, doubt.cpp edges.cpp explain.cpp propose.cpp \
        ranking.cpp score.cpp trial.cpp)
MAZE += $(addprefix maze/text/, blocks.cpp char_grid.cpp char_grid_read.cpp \
        fields.cpp habits.cpp legend.cpp marks.cpp matrix.cpp movingai.cpp \
        noted_ends.cpp scenario.cpp spacing.cpp split_line.cpp split_list.cpp \
        stacked.cpp symbols.cpp)
MAZE += $(addprefix maze/text/lines/, lines.cpp lines_compact.cpp \
        lines_pitch.cpp lines_posts.cpp lines_trace.cpp)
MAZE += $(addprefix maze/walk/, arcs.cpp by_tremaux.cpp passages.cpp \
        random_mouse.cpp search_grid.cpp shortest.cpp trail.cpp tremaux.cpp \
        walker_table.cpp wall_follower.cpp)
MAZE += $(addprefix maze/walls/, hex_read.cpp hex_write.cpp micromouse.cpp \
        walls.cpp walls_to_maze.cpp)

VERIFY := $(addprefix verify/explain/, capacity.cpp colonies.cpp \
          edmonds_karp.cpp explain.cpp greedy.cpp held_links.cpp loads.cpp \
          log.cpp mistakes.cpp nearest.cpp routes.cpp schedule.cpp walks.cpp \
          wording.cpp yields.cpp)
VERIFY += $(addprefix verify/judge/, by_echo.cpp by_true_map.cpp judge.cpp \
          judge_map.cpp judge_moves.cpp output.cpp page_limit.cpp play_run.cpp \
          refusal.cpp verdict.cpp)
VERIFY += $(addprefix verify/output/, link_spelling.cpp map_bounds.cpp \
          move_word.cpp moves_read.cpp other_text.cpp)
VERIFY += $(addprefix verify/proof/, cut_sweep.cpp network_proof.cpp proof.cpp \
          still_proof.cpp sweep.cpp timed_proof.cpp toll_spans.cpp)
VERIFY += $(addprefix verify/rules/, checker.cpp echo.cpp echo_links.cpp \
          finish.cpp flights.cpp foul.cpp log.cpp moves.cpp overloads.cpp \
          positions.cpp record.cpp replay.cpp tunnel_loads.cpp turns.cpp \
          ways.cpp words.cpp)

LIBRARY := $(addprefix library/, build_rooms.cpp build_tags.cpp build_ways.cpp \
           calls.cpp escape.cpp handle.cpp primitives.cpp proof.cpp solve.cpp \
           turns.cpp)

TOOLS := $(addprefix tools/generate/, a_maze_ing.cpp braid.cpp builder.cpp \
         builder_zone.cpp building.cpp carve.cpp cases.cpp detours.cpp \
         flyin.cpp flyin_levels.cpp flyin_traps.cpp generate.cpp grid.cpp \
         lanes.cpp network.cpp draw_42_logo.cpp roads.cpp scattered.cpp \
         school_big.cpp sizes.cpp traps.cpp)
TOOLS += $(addprefix tools/options/, option_table.cpp options.cpp \
         options_parse.cpp)
TOOLS += $(addprefix tools/view/, json.cpp network.cpp rooms.cpp tolls.cpp \
         view.cpp zones.cpp)
TOOLS += $(addprefix tools/wording/, bottleneck_words.cpp bottlenecks.cpp \
         findings.cpp hints.cpp offers.cpp verdict.cpp)

CLI := $(addprefix tools/cli/, cli.cpp command_check.cpp command_chmaze.cpp \
       command_generate.cpp command_table.cpp command_view.cpp \
       generate_options.cpp judge_input.cpp map_input.cpp)
CLI += $(addprefix tools/cli/maze/, check_hex.cpp command_convert.cpp \
       command_maze.cpp generate_hex.cpp maze_input.cpp maze_options.cpp \
       walk.cpp walk_moves.cpp walk_output.cpp)
CLI += $(addprefix tools/cli/solve/, command_solve.cpp data.cpp \
       print_arrivals.cpp print_json.cpp print_positions.cpp solve_options.cpp \
       solve_output.cpp)

GRADE_TOOL := $(addprefix tools/grade/, case.cpp commands.cpp grade.cpp \
              grade_open.cpp measure.cpp school.cpp settings.cpp)
GRADE_TOOL += $(addprefix tools/grade/assess/, answer.cpp banner.cpp echo.cpp \
              ending.cpp flaw.cpp leaks.cpp maze.cpp printed_text.cpp \
              whole.cpp)
GRADE_TOOL += $(addprefix tools/grade/cases/, built_in_cases.cpp configs.cpp \
              flyin_cases.cpp lem_in_cases.cpp maze_cases.cpp own_maps.cpp \
              schools.cpp tests.cpp)
GRADE_TOOL += $(addprefix tools/grade/report/, diagnose.cpp \
              diagnosis_print.cpp evidence.cpp first_case.cpp kept_files.cpp \
              no_answer_advice.cpp repeat.cpp report_case.cpp report_table.cpp \
              sheet_scores.cpp sheet_table.cpp sheet_verdict.cpp summary.cpp \
              totals.cpp)
GRADE_TOOL += $(addprefix tools/grade/run/, files.cpp folders.cpp give_up.cpp \
              paths.cpp posix.cpp printed.cpp run.cpp shell_words.cpp \
              solver.cpp solver_words.cpp system.cpp watch.cpp words.cpp)
GRADE_TOOL += $(addprefix tools/grade/sheet/, marking.cpp sections.cpp \
              sheets.cpp standings.cpp)
GRADE_TOOL += $(addprefix tools/grade/shrink/, edit.cpp edit_text.cpp \
              edit_unused.cpp edit_write.cpp shrink.cpp shrink_attempt.cpp \
              shrink_kinds.cpp shrink_steps.cpp)

MAINS := core/main.cpp tools/cli/main.cpp tools/grade/main.cpp

# All that the two programs share, and each one's own.
objects        = $(patsubst %.cpp,$(BUILD)/%.o,$(1))
SHARED        := $(CORE) $(EXTENSIONS) $(MAZE) $(VERIFY) $(TOOLS)
PAGE_OBJECT   := $(BUILD)/tools/view/page.o
SAMPLE_OBJECT := $(BUILD)/tools/grade/cases/samples.o
OBJECTS       := $(call objects,$(SHARED) $(CLI)) $(PAGE_OBJECT)
GRADE_OBJECTS := $(call objects,$(SHARED) $(GRADE_TOOL) tools/grade/main.cpp) \
                 $(PAGE_OBJECT) $(SAMPLE_OBJECT)
SOURCES       := $(SHARED) $(CLI) $(GRADE_TOOL) $(LIBRARY) $(MAINS)

# The maps that the grader's tables of cases name.
CASE_TABLES := $(addprefix srcs/tools/grade/cases/, lem_in_cases.cpp \
               flyin_cases.cpp maze_cases.cpp)
SAMPLES     := $(shell sed -n -e 's|^{"\(a-maze[^"]*\)", KIND_SAMPLE.*|maps/\1.txt|p' \
               -e 's|^{"\([^"]*\)", KIND_SAMPLE.*|maps/\1.map|p' $(CASE_TABLES))

PAGE := $(addprefix srcs/tools/view/page/, camera.js chart.js colours.css \
        controls.js draw_action.js draw_ground.js draw_zones.js \
        drone_position.js elements.js geometry.js gestures.js index.html \
        layout.js layout_columns.js layout_lanes.js layout_maze.js \
        layout_stress.js main.js network.js network_draw.js network_panel.js \
        network_scene.js optimal.js overlays.js panel.js pen.js player.js \
        position.js routes.js run.js saving.js scene.js style.css theme.js \
        viewer.js wording.js)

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

core: $(CORE_NAME)

bonus: $(NAME) $(GRADER)

objects: $(call objects,$(SOURCES)) $(LIBFT)

$(NAME): $(BUILD)/tools/cli/main.o $(OBJECTS) $(LIBFT)
$(GRADER): $(GRADE_OBJECTS) $(LIBFT)
$(CORE_NAME): $(call objects,core/main.cpp $(CORE)) $(LIBFT)
$(NAME) $(CORE_NAME) $(GRADER):
	$(SAY) LINK $@
	$(QUIET)$(CXX) $(CXXFLAGS) $(LTO) $(BARE) $(LDFLAGS) $^ $(RUNTIME) -o $@

$(BUILD)/%.o: srcs/%.cpp $(SETTINGS)
	$(SAY) CXX $<
	$(QUIET)mkdir -p $(@D)
	$(QUIET)$(COMPILE) $< -o $@

$(PAGE_OBJECT:.o=.cpp): $(addprefix srcs/tools/view/, embed.sh bundle.sh) \
                        $(PAGE) Makefile
	$(SAY) SH $<
	$(QUIET)mkdir -p $(@D)
	$(QUIET)sh srcs/tools/view/embed.sh srcs/tools/view/page > $@.part
	$(QUIET)mv $@.part $@

$(SAMPLE_OBJECT:.o=.cpp): srcs/tools/grade/cases/embed.sh $(CASE_TABLES) \
                          $(SAMPLES)
	$(SAY) SH $<
	$(QUIET)mkdir -p $(@D)
	$(QUIET)sh srcs/tools/grade/cases/embed.sh $(SAMPLES) > $@.part
	$(QUIET)mv $@.part $@

$(PAGE_OBJECT) $(SAMPLE_OBJECT): %.o: %.cpp $(SETTINGS)
	$(SAY) CXX $<
	$(QUIET)$(COMPILE) -I$(@D:$(BUILD)/%=srcs/%) $< -o $@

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
	$(QUIET)rm -f $(NAME) $(CORE_NAME) $(GRADER) $(LIBFT) $(STATIC_LIB) \
		$(SHARED_LIB) playground.html

re: fclean
	$(QUIET)$(MAKE) --no-print-directory all

BINDIR := $(PREFIX)/bin
MANDIR := $(PREFIX)/share/man

install: $(NAME) $(GRADER) install-lib
	mkdir -p "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(MANDIR)/man1"
	install -m 755 $(NAME) "$(DESTDIR)$(BINDIR)/lem-in"
	install -m 755 $(GRADER) "$(DESTDIR)$(BINDIR)/lem-in-grade"
	install -m 644 docs/lem-in.1 docs/lem-in-grade.1 "$(DESTDIR)$(MANDIR)/man1"

uninstall: uninstall-lib
	rm -f "$(DESTDIR)$(BINDIR)/lem-in" "$(DESTDIR)$(MANDIR)/man1/lem-in.1"
	rm -f "$(DESTDIR)$(BINDIR)/lem-in-grade" \
		"$(DESTDIR)$(MANDIR)/man1/lem-in-grade.1"

DIST       = lem-in-$(VERSION)
DIST_FILES = Makefile srcs includes libft maps tests docs README.md \
             .clang-tidy .eslintrc.json .gitignore

dist:
	rm -rf .build/dist
	mkdir -p .build/dist/$(DIST)
	cp -R $(DIST_FILES) .build/dist/$(DIST)
	find .build/dist/$(DIST) \( -name .build -o -name libft.a \
		-o -name __pycache__ -o -name .ruff_cache \) -prune -exec rm -rf {} +
	COPYFILE_DISABLE=1 tar -czf $(DIST).tar.gz -C .build/dist $(DIST)

include srcs/library/library.mk
include srcs/tools/playground/playground.mk
include tests/tests.mk
-include $(SOURCES:%.cpp=$(BUILD)/%.d) $(PAGE_OBJECT:.o=.d) $(SAMPLE_OBJECT:.o=.d)

.PHONY: all core bonus objects clean fclean re install uninstall dist
.DELETE_ON_ERROR:
