# clang-format and clang-tidy on all code, and the compilers' strict type warnings on all but the tests.

ALL_CODE := $(sort $(shell find engine app tests docs -name '*.[ch]' -o -name '*.cpp'))
STRICT_WARNINGS := $(WARNINGS) -Werror -Wpedantic -Wconversion -Wsign-conversion -Wdouble-promotion \
	-Wstrict-prototypes -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wundef
LINT_FLAGS = -Iengine -Iapp -Itests $(if $(filter %_avx2.c,$<),$(AVX2_FLAGS)) \
	$(call module_cflags,$(ENGINE_MODULES) $(APP_MODULES) $(TEST_MODULES))
LINT_STAMPS := $(patsubst %,$(BUILD)/lint/%.ok,$(filter-out %.h,$(ALL_CODE)))

.PHONY: lint format

lint: bench-dependencies test-dependencies
	@sh make/require.sh "make setup-lint" clang:clang clang-format:clang-format clang-tidy:clang-tidy
	@clang-format --dry-run --Werror $(ALL_CODE)
	@$(MAKE) --no-print-directory -s -k $(JOBS) $(LINT_STAMPS)
	@echo "lint: $(words $(ALL_CODE)) files are clean"

format:
	@clang-format -i $(ALL_CODE)

$(BUILD)/lint/%.c.ok: %.c .clang-tidy
	@mkdir -p $(@D)
	@gcc $(LANGUAGE) $(if $(filter tests/%,$<),$(WARNINGS) -Werror,$(STRICT_WARNINGS)) $(LINT_FLAGS) -fsyntax-only \
		-MMD -MP -MT $@ -MF $@.d $<
	@$(if $(filter tests/%,$<),,clang $(LANGUAGE) $(STRICT_WARNINGS) $(LINT_FLAGS) -fsyntax-only $<)
	@clang-tidy --quiet $< -- $(LANGUAGE) $(LINT_FLAGS) >$@.log 2>&1 || { cat $@.log; exit 1; }
	@touch $@

$(BUILD)/lint/%.cpp.ok: %.cpp .clang-tidy
	@mkdir -p $(@D)
	@clang-tidy --quiet $< -- -std=c++17 -Iengine/include -Itests $(call module_cflags,bullet) >$@.log 2>&1 || \
		{ cat $@.log; exit 1; }
	@touch $@

-include $(LINT_STAMPS:=.d)
