# Keeps to GNU make 3.81 and to what macOS's linker also has.

.DEFAULT_GOAL := all

NAME     := lem-in
LIBFT    := libft/libft.a
CXXFLAGS ?= -O3
PREFIX   ?= /usr/local

# `make VARIANT=debug CXXFLAGS=-g` builds wholly inside .build/debug.
VARIANT := release
BUILD   := .build/$(VARIANT)
ifneq ($(VARIANT),release)
NAME    := $(BUILD)/lem-in
LIBFT   := $(BUILD)/libft.a
endif

STRICT   := -std=c++17 -Wall -Wextra -Werror
# The last three keep memcpy, strlen and their kin out of the binary.
BARE     := -fno-exceptions -fno-rtti \
            -fno-builtin -fno-stack-protector -U_FORTIFY_SOURCE
INCLUDES := -Iincludes -Ilibft/includes
# The C library and no C++ runtime.
RUNTIME  := -nodefaultlibs -lc

SOURCES := main.cpp
SOURCES += $(addprefix colony/, colony.cpp cycles.cpp graph.cpp \
           graph_distances.cpp graph_search.cpp name_keys.cpp \
           name_lookup.cpp name_table.cpp places.cpp)
SOURCES += $(addprefix map/, dialect.cpp echo.cpp map_read.cpp map_write.cpp \
           parse_command.cpp parse_line.cpp parse_link.cpp parse_room.cpp \
           parser.cpp plain_lines.cpp plain_scan.cpp slips.cpp)
SOURCES += $(addprefix maze/, blocks.cpp detect.cpp detect_numbers.cpp \
           digits.cpp ends.cpp lines.cpp lines_strokes.cpp maze_colony.cpp \
           maze_draw.cpp maze_read.cpp movingai.cpp openings.cpp pbm.cpp \
           sheet.cpp)
SOURCES += $(addprefix moves/, move_word.cpp moves_read.cpp moves_write.cpp)
SOURCES += $(addprefix flow/, augment.cpp contract.cpp fell.cpp flow.cpp \
           grow.cpp network.cpp nodes.cpp side.cpp tolls.cpp)
SOURCES += $(addprefix changing/, changing.cpp draws.cpp layers.cpp \
           period.cpp schedule.cpp supply.cpp)
SOURCES += $(addprefix chmaze/, case_colony.cpp case_read.cpp \
           case_tokens.cpp escape.cpp escape_route.cpp pattern_read.cpp \
           tiles.cpp)
SOURCES += $(addprefix tremaux/, outcome.cpp walk.cpp)
SOURCES += $(addprefix generate/, carve.cpp cases.cpp generate.cpp grid.cpp \
           lanes.cpp site.cpp sizes.cpp traps.cpp)
SOURCES += $(addprefix plan/, march.cpp march_setup.cpp overlay.cpp plan.cpp \
           plan_print.cpp routes.cpp schedule_print.cpp signs.cpp)
SOURCES += $(addprefix check/, ants.cpp check_echo.cpp checker.cpp \
           move_rules.cpp proof.cpp replay.cpp turn_rules.cpp)
SOURCES += $(addprefix view/, json.cpp rooms.cpp view.cpp)
SOURCES += $(addprefix cli/, cli.cpp command_check.cpp command_chmaze.cpp \
           command_convert.cpp command_generate.cpp command_solve.cpp \
           command_tremaux.cpp command_view.cpp help.cpp judge.cpp \
           map_input.cpp maze_input.cpp option_table.cpp options.cpp \
           options_parse.cpp trial.cpp trial_input.cpp trial_opening.cpp)
OBJECTS := $(SOURCES:%.cpp=$(BUILD)/%.o) $(BUILD)/view/page.o

LIBFT_FILES := libft/Makefile $(wildcard libft/srcs/* libft/includes/*)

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

all: $(NAME)

$(NAME): $(OBJECTS) $(LIBFT)
	$(CXX) $(CXXFLAGS) $(LTO) $(BARE) $(LDFLAGS) $^ $(RUNTIME) -o $@

$(BUILD)/%.o: srcs/%.cpp Makefile $(FLAGS_FILE)
	@mkdir -p $(@D)
	$(CXX) $(CXXFLAGS) $(LTO) $(STRICT) $(BARE) $(CPPFLAGS) $(INCLUDES) \
		-MMD -MP -c $< -o $@

# The folder is listed so that removing a file rebuilds too.
$(BUILD)/view/page.cpp: srcs/view/embed.sh srcs/view/page \
                        $(wildcard srcs/view/page/*)
	@mkdir -p $(@D)
	sh srcs/view/embed.sh srcs/view/page > $@.part
	@mv $@.part $@

$(BUILD)/view/page.o: $(BUILD)/view/page.cpp Makefile $(FLAGS_FILE)
	$(CXX) $(CXXFLAGS) $(LTO) $(STRICT) $(BARE) $(CPPFLAGS) $(INCLUDES) \
		-Isrcs/view -MMD -MP -c $< -o $@

$(LIBFT): $(LIBFT_FILES) $(FLAGS_FILE)
	$(MAKE) -C libft NAME=../$@ BUILD=../$(BUILD)/libft \
		FLAGS_FILE=../$(FLAGS_FILE) CXXFLAGS="$(CXXFLAGS) $(LTO)"
	@touch $@

ifneq ($(FLAGS),$(shell cat $(FLAGS_FILE) 2> /dev/null))
.PHONY: $(FLAGS_FILE)
endif
$(FLAGS_FILE):
	@mkdir -p $(@D)
	@echo '$(FLAGS)' > $@

clean:
	rm -rf .build
	$(MAKE) -C libft clean

fclean: clean
	rm -f $(NAME) $(LIBFT)

re: fclean
	@$(MAKE) all

BINDIR := $(PREFIX)/bin
MANDIR := $(PREFIX)/share/man

install: $(NAME)
	mkdir -p "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(MANDIR)/man1"
	install -m 755 $(NAME) "$(DESTDIR)$(BINDIR)/lem-in"
	install -m 644 docs/lem-in.1 "$(DESTDIR)$(MANDIR)/man1/lem-in.1"

uninstall:
	rm -f "$(DESTDIR)$(BINDIR)/lem-in" "$(DESTDIR)$(MANDIR)/man1/lem-in.1"

DIST       = lem-in-$(shell sed -n 's/.*LEM_IN_VERSION "\(.*\)"/\1/p' \
             includes/lem_in.h)
DIST_FILES = Makefile srcs includes libft maps tests docs \
             $(wildcard README.md .clang-tidy .eslintrc.json .gitignore)

dist:
	rm -rf .build/dist
	mkdir -p .build/dist/$(DIST)
	cp -R $(DIST_FILES) .build/dist/$(DIST)
	find .build/dist/$(DIST) \( -name .build -o -name libft.a \
		-o -name __pycache__ -o -name .ruff_cache \) -prune -exec rm -rf {} +
	COPYFILE_DISABLE=1 tar -czf $(DIST).tar.gz -C .build/dist $(DIST)

include tests/tests.mk
-include $(OBJECTS:.o=.d)

.PHONY: all clean fclean re install uninstall dist
.DELETE_ON_ERROR:
