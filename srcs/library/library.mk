# `make lib`: liblemin, static and shared. The Makefile at the top includes this.

OBJCOPY ?= objcopy

ifeq ($(shell uname),Darwin)
SHARED_NAME  := liblemin.dylib
SHARED_FILE  := liblemin.1.dylib
SHARED_FLAGS  = -dynamiclib -install_name @rpath/$(SHARED_FILE)
# This linker makes hidden names local as it joins objects.
LOCALISE     := :
else
SHARED_NAME  := liblemin.so
SHARED_FILE  := liblemin.so.1
SHARED_FLAGS  = -shared -Wl,-soname,$(SHARED_FILE)
LOCALISE     := $(OBJCOPY) -w -G 'lemin_*' -G '__x86.get_pc_thunk.*'
endif

STATIC_LIB := $(OUTPUT)liblemin.a
SHARED_LIB := $(OUTPUT)$(SHARED_NAME)

# What the library is made of, but for its own primitives, which tests replace.
LIB_OBJECTS := $(call objects,$(CORE) \
                 $(filter-out extensions/chmaze/%,$(EXTENSIONS)) \
                 $(filter-out library/primitives.cpp,$(LIBRARY)))

# GCC must be told to optimise now, and not when a client links.
NATIVE := $(if $(filter -flto=auto,$(LTO)),$(shell $(CXX) -w -Werror -E -x c \
            -flinker-output=nolto-rel /dev/null > /dev/null 2>&1 && \
            echo -flinker-output=nolto-rel))

lib: $(STATIC_LIB) $(SHARED_LIB)

# One object, so that only the public names need be global.
$(BUILD)/lemin.o: $(LIB_OBJECTS) $(BUILD)/library/primitives.o $(LIBFT)
	$(SAY) LINK $@
	$(QUIET)$(CXX) $(CXXFLAGS) $(LTO) $(NATIVE) $(BARE) -nostdlib -r $^ -o $@
	$(QUIET)$(LOCALISE) $@

$(STATIC_LIB): $(BUILD)/lemin.o
	$(SAY) AR $@
	$(QUIET)rm -f $@
	$(QUIET)$(AR) rcs $@ $<

$(SHARED_LIB): $(BUILD)/lemin.o
	$(SAY) LINK $@
	$(QUIET)$(CXX) $(CXXFLAGS) $(SHARED_FLAGS) $(LDFLAGS) $< $(RUNTIME) -o $@

LIBDIR     := $(PREFIX)/lib
INCLUDEDIR := $(PREFIX)/include

install-lib: lib
	mkdir -p "$(DESTDIR)$(LIBDIR)/pkgconfig" "$(DESTDIR)$(INCLUDEDIR)"
	install -m 644 includes/lemin.h "$(DESTDIR)$(INCLUDEDIR)"
	install -m 644 $(STATIC_LIB) "$(DESTDIR)$(LIBDIR)"
	install -m 755 $(SHARED_LIB) "$(DESTDIR)$(LIBDIR)/$(SHARED_FILE)"
	ln -sf $(SHARED_FILE) "$(DESTDIR)$(LIBDIR)/$(SHARED_NAME)"
	printf '%s\n' "libdir=$(LIBDIR)" "includedir=$(INCLUDEDIR)" '' \
		'Name: lemin' 'Version: $(VERSION)' \
		'Description: Moves ants through a colony in the fewest turns' \
		'Libs: -L"$${libdir}" -llemin' 'Cflags: -I"$${includedir}"' \
		> "$(DESTDIR)$(LIBDIR)/pkgconfig/lemin.pc"

uninstall-lib:
	rm -f "$(DESTDIR)$(INCLUDEDIR)/lemin.h" "$(DESTDIR)$(LIBDIR)/liblemin.a" \
		"$(DESTDIR)$(LIBDIR)/$(SHARED_FILE)" \
		"$(DESTDIR)$(LIBDIR)/$(SHARED_NAME)" \
		"$(DESTDIR)$(LIBDIR)/pkgconfig/lemin.pc"

.PHONY: lib install-lib uninstall-lib
