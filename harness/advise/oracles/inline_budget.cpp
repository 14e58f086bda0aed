// inline-budget: the inlining of one compilation passes a budget.
#include "harness/advise/oracle.h"

#include "harness/judge/compilation_faults.h"
#include "harness/measures_output.h"

#include <fmt/format.h>

namespace jitquake::harness {

OracleResult checkInlineBudget(Subject& subject) {
    OracleResult result;
    const auto check = [&](const jit::Compilation& compilation) {
        const jit::Budget passed = passedBudget(subject.request.budgets, compilation);
        for (const Measure& measure : budgetedMeasures()) {
            if (measure.budget == passed) {
                const std::string_view method = compilation.method.view();
                result.advisories.push_back(
                    {.signature = std::string(inlineBudgetAdvisory),
                     .method = std::string(method),
                     .text = fmt::format("{} passes the budget for {}, with {}",
                                         method.empty() ? "a method" : method, measure.label,
                                         measure.text(compilation))});
            }
        }
    };
    std::ranges::for_each(subject.tested.finished, check);
    if (subject.tested.culprit) {
        check(*subject.tested.culprit);
    }
    return result;
}

} // namespace jitquake::harness
