/* The command, from assemblies to reports and gates. */
#include "bench/explain/report.h"
#include "bench/report/page.h"

static void analyze(Model *model, const ExplainInput *input) {
    for (uint32_t i = 0; i < model->assemblies.count; i++)
        model_declare(model->assemblies.items[i]);
    for (uint32_t i = 0; i < model->assemblies.count; i++)
        closures_find(model->assemblies.items[i]);
    if (input->source_count)
        places_refine(model, input->sources, input->source_count, input->is_debug);
}

static void build_model(Model *model, const ExplainInput *input) {
    for (uint32_t i = 0; i < input->images.count; i++)
        model_add(model, input->images.items[i], true);
    for (uint32_t i = 0; i < input->libraries.count; i++)
        model_add(model, input->libraries.items[i], false);
    analyze(model, input);
    if (!input->debug_build) return;
    Model debug = {.arena = model->arena};
    model_add(&debug, input->debug_build, false);
    analyze(&debug, input);
    merging_find(model, &debug);
    arena_free(&debug.scratch);
}

static void gather(Report *report) {
    Patterns filter = patterns_parse(report->arena, report->options->filter);
    for (uint32_t i = 0; i < report->model->members.count; i++) {
        UserMethod *member = report->model->members.items[i];
        if (!member->function->assembly->is_reported ||
            (filter.count && !patterns_match_member(filter, member)))
            continue;
        hazards_find(member);
        VECTOR_PUSH(report->arena, &report->members, member);
        for (uint32_t k = 0; k < member->hazards.count; k++)
            VECTOR_PUSH(report->arena, &report->hazards, member->hazards.items[k]);
        report->closure_count += member->closures.count;
        report->environment_count += member->environments.count;
    }
}

static void save(const Report *report, void (*write)(const Report *, Buffer *), const char *path,
                 Diagnostics *diagnostics) {
    if (!path) return;
    Buffer content = {0};
    write(report, &content);
    page_save(&content, path, diagnostics);
}

static void publish(const Report *report, Buffer *out, Diagnostics *diagnostics) {
    if (report->options->is_json) report_json(report, out);
    else report_text(report, out);
    save(report, report_html, report->options->html_path, diagnostics);
    save(report, report_sarif, report->options->sarif_path, diagnostics);
}

bool explain_run(const ExplainInput *input, const ExplainOptions *options, Buffer *out,
                 Diagnostics *diagnostics) {
    uint32_t failing =
        options->baseline && !options->fail_on ? UINT32_MAX : gate_kinds(options->fail_on);
    Model model = {.arena = diagnostics->arena};
    build_model(&model, input);
    Report report = {model.arena, &model, input, .options = options};
    gather(&report);
    if (options->baseline) gate_read_baseline(&report, diagnostics);
    if (!diagnostics->error_count) {
        publish(&report, out, diagnostics);
        gate_hazards(&report, failing, diagnostics);
        gate_closures(&report, diagnostics);
    }
    arena_free(&model.scratch);
    return !diagnostics->error_count;
}
