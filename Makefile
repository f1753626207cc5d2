BUILD ?= build
CFLAGS ?= -O2 -g
# No fused multiply-add, so that every platform computes the same scores.
KB_CFLAGS = -std=c11 -D_XOPEN_SOURCE=700 -Wall -Wextra -Wconversion -ffp-contract=off -fvisibility=hidden -fPIC -Iquery

LIBRARY_SOURCES := $(wildcard $(addprefix query/,$(addsuffix /*.c,base text log index rank)) query/*.c)
HOST_SOURCES := $(wildcard query/host/*.c)
KBQ_SOURCES := $(wildcard query/cli/*.c query/cli/*/*.c)
KBC_SOURCES := $(wildcard compiler/*.c compiler/*/*.c)
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

all: $(BUILD)/kbc $(BUILD)/kbq

$(BUILD)/obj/compiler/%.o: KB_CFLAGS += -Icompiler
$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(KB_CFLAGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/liberrkb.a: $(call objects,$(LIBRARY_SOURCES))
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/kbq: $(call objects,$(KBQ_SOURCES) $(HOST_SOURCES)) $(BUILD)/liberrkb.a
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@ $$(pkg-config --libs sqlite3 zlib jansson) -lm

$(BUILD)/kbc: $(call objects,$(KBC_SOURCES) $(HOST_SOURCES)) $(BUILD)/liberrkb.a
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@ $$(pkg-config --libs sqlite3 zlib jansson libcmark yaml-0.1) -lm -pthread

-include $(patsubst %.o,%.d,$(call objects,$(LIBRARY_SOURCES) $(HOST_SOURCES) $(KBQ_SOURCES) $(KBC_SOURCES)))
