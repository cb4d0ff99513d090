/* The page: for each method, its closures as boxes and arrows, and its hazards. */
#include "bench/explain/report.h"
#include "bench/explain/words.h"
#include "bench/report/page.h"

void report_html(const Report *report, Buffer *out) {
    page_begin(out, "hoist explain", "");
    page_element(out, "p", "faint", report_totals(report));
    for (uint32_t i = 0; i < report->hazards.count; i++)
        page_element(out, "p", "warning", report->hazards.items[i]->message);
    page_end(out, "");
}
