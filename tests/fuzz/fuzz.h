/* What libFuzzer calls with each input. A target passes unless it crashes or a CHECK fails. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "bench/explain/explain.h"
#include "tests/tools/program.h"
#include "tests/unit/check.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void fuzz_explain(const Image *image, Diagnostics *diagnostics) {
    ExplainInput input = {.images = {&image, 1, 1}};
    Buffer report = {0};
    explain_run(&input, &(ExplainOptions){0}, &report, diagnostics);
    buffer_free(&report);
}

#endif
