#include "harness/explain/explanation.h"

#include "generator/il/image/writer.h"
#include "harness/advise/program_index.h"
#include "harness/explain/blame.h"
#include "harness/explain/explanation_output.h"
#include "harness/explain/growth_of.h"
#include "harness/explain/history.h"
#include "harness/finding/survey.h"
#include "jit/errors.h"
#include "jit/inspection/disassembly.h"

#include <future>

namespace jitquake::harness {
namespace {

using jit::Detail;
using jit::InspectedCompilation;
using jit::Inspection;
using jit::MethodInfo;

std::vector<std::string> namesOf(const std::vector<MethodInfo>& methods) {
    std::vector<std::string> names;
    std::ranges::transform(methods, std::back_inserter(names), &MethodInfo::name);
    return names;
}

bool isCompilationOf(const MethodInfo& method, const jit::Compilation& compilation) {
    return compilation.token == method.token && compilation.inProgram == method.inProgram;
}

/// Of a method's compilations, the one with the most inlining; among equals, the last tier.
const InspectedCompilation* compilationOf(const Inspection& inspection, const MethodInfo& method) {
    const InspectedCompilation* found = nullptr;
    for (const InspectedCompilation& each : inspection.compilations) {
        if (inspection.method(each.root).definition == method.definition &&
            (found == nullptr || each.sites.size() >= found->sites.size())) {
            found = &each;
        }
    }
    return found;
}

class Explainer {
  public:
    explicit Explainer(const Inquiry& inquiry)
        : inquiry_(inquiry), verdict_(inquiry.diagnosis.verdict), trial_(inquiry),
          run_(trial_.observe(Detail::Candidates)),
          inspection_(run_.largest(&jit::Compilation::genericComplexity) >
                              jit::mostComplexityWithEvents
                          ? run_
                          : trial_.observe(Detail::Events)),
          result_{.diagnosis = inquiry.diagnosis, .runtime = inquiry.target.runtime.version} {}

    Explanation explain() {
        auto advice = start([this] {
            return isInCompilation(verdict_) || inquiry_.compileOnly
                       ? Advice()
                       : adviceOn(inquiry_.target, inquiry_.image, inquiry_.advisory);
        });
        if (isFault(verdict_)) {
            explainFault();
            result_.advice = advice.get();
        } else {
            result_.advice = advice.get();
            explainHealthy();
        }
        if (result_.spread) {
            result_.history = historyOf(result_.runtime, *result_.spread);
        }
        result_.isComplete = !inquiry_.deadline.hasPassed();
        return std::move(result_);
    }

  private:
    /// A run that was stopped looks like one without the fault, so a late answer is dropped.
    template <class Find> auto inTime(Find find) const {
        using Answer = decltype(find());
        Answer answer = inquiry_.deadline.hasPassed() ? Answer() : find();
        return inquiry_.deadline.hasPassed() ? Answer() : answer;
    }

    [[nodiscard]] Advice adviceOn(const Target& target, std::span<const std::uint8_t> image,
                                  std::string_view only) const {
        Invocation invocation = inquiry_.invocation;
        invocation.file = image.data() == inquiry_.image.data() ? invocation.file : "";
        Lab lab(target, invocation);
        lab.deadline = inquiry_.deadline;
        return advise(lab, lab.request(image), run_, only);
    }

    /// Work that needs nothing of this thread's labs.
    template <class Work>
    [[nodiscard]] std::future<std::invoke_result_t<Work>> start(Work work) const {
        return std::async(inquiry_.mayUseManyCores ? std::launch::async : std::launch::deferred,
                          std::move(work));
    }

    [[nodiscard]] std::future<std::optional<Spread>> startSurvey(const FaultCheck& check) const {
        return start([this, check] {
            return inquiry_.surveys ? std::optional(spreadOf(inquiry_.target, check))
                                    : std::nullopt;
        });
    }

    /// The program's methods that the JIT may have optimized, the last compiled first.
    [[nodiscard]] std::vector<MethodInfo> ownRoots() const {
        const ProgramIndex program(inquiry_.image);
        std::vector<MethodInfo> roots;
        for (const InspectedCompilation& each : inspection_.compilations) {
            const MethodInfo& method = inspection_.method(each.root);
            if (const auto id = program.find(method); id && (program.module.methods[*id].implFlags &
                                                             il::impl_flag::noOptimization) == 0) {
                roots.push_back(method);
            }
        }
        std::ranges::reverse(roots);
        return roots;
    }

    /// Where the run itself points: at the compilation that failed, or at the largest frame.
    [[nodiscard]] std::optional<MethodInfo> evidentRoot() const {
        const jit::Compilation* evident = nullptr;
        if (isInCompilation(verdict_)) {
            evident = run_.culprit ? &*run_.culprit : run_.slowest();
        } else if (verdict_ == Verdict::StackOverflow && !run_.finished.empty()) {
            evident = &*std::ranges::max_element(run_.finished, {}, &jit::Compilation::frameBytes);
        } else if (const auto& rejected = inquiry_.diagnosis.compilation) {
            evident = &*rejected;
        }
        for (const InspectedCompilation& each : inspection_.compilations) {
            if (evident != nullptr && isCompilationOf(inspection_.method(each.root), *evident)) {
                return inspection_.method(each.root);
            }
        }
        return std::nullopt;
    }

    void explainFault() {
        const FaultCheck shows = [this](const Target& target) {
            return inquiry_.deadline.hasPassed() ? std::nullopt : trial_.showsOn(target);
        };
        auto spread = startSurvey(shows);
        auto cures = start([&] {
            const bool isOptimized = !inquiry_.target.witness && !inquiry_.diagnosis.isInBaseline;
            return inquiry_.surveys && isOptimized ? curesOf(inquiry_.target, shows)
                                                   : std::vector<std::string>();
        });
        std::optional<MethodInfo> root = evidentRoot();
        Inlines suspects = inlinesOf(inspection_);
        std::erase_if(suspects, [&](const Inline& each) {
            return isInCompilation(verdict_) && root && each.root.definition != root->definition;
        });
        const Inlines guilty = inTime([&] { return blameInlines(trial_, suspects); });
        const bool wantsGrowth = inquiry_.measuresGrowth && isCost(verdict_);
        auto growth = start([&] {
            return wantsGrowth && guilty.empty() ? growthWithSize(inquiry_) : std::nullopt;
        });
        for (const Inline& each : guilty) {
            result_.inlinees.push_back(each.inlinee.name);
            root = each.root;
        }
        if (!guilty.empty()) {
            offer("NoInlining", inTime([&] { return keepFromInlining(guilty, suspects); }));
            result_.curingBudgets = inTime([&] { return curingBudgets(trial_); });
        }
        if (!result_.workaround && !inquiry_.diagnosis.isInBaseline) {
            std::vector<MethodInfo> roots = ownRoots();
            if (root) {
                roots.insert(roots.begin(), *root);
            }
            roots = inTime([&] { return mark(roots, il::impl_flag::noOptimization); });
            offer("NoOptimization", roots);
            root = root || roots.empty() ? root : roots.front();
        }
        describe(root);
        result_.curingSettings = cures.get();
        if (!result_.workaround && !result_.curingSettings.empty()) {
            result_.workaround = {.setting = result_.curingSettings.front()};
        }
        // The judge has run it optimized, which in a Release build this setting brings about.
        if (inquiry_.diagnosis.isInBaseline && !inquiry_.target.isTiering()) {
            result_.workaround = {.setting = "DOTNET_TieredCompilation=0"};
        }
        result_.spread = spread.get();
        result_.growth = wantsGrowth && !guilty.empty() ? growthWithInlines(trial_) : growth.get();
    }

    std::vector<MethodInfo> mark(const std::vector<MethodInfo>& methods, std::uint16_t flag) {
        return fewestToMark(inquiry_.image, methods, flag,
                            [&](auto image) { return trial_.isCuredIn(image); });
    }

    std::vector<MethodInfo> keepFromInlining(Inlines guilty, const Inlines& suspects) {
        // Cutting a chain near its root saves the most time; its end is nearest to wrong code.
        if (!isCost(verdict_)) {
            std::ranges::reverse(guilty);
        }
        std::vector<MethodInfo> methods;
        std::ranges::transform(guilty, std::back_inserter(methods), &Inline::inlinee);
        std::ranges::transform(suspects, std::back_inserter(methods), &Inline::inlinee);
        if (auto own = mark(methods, il::impl_flag::noInlining); !own.empty()) {
            return own;
        }
        // In a dependency, a veto stands in for the attribute.
        for (const Inline& each : guilty) {
            jit::Request vetoing = trial_.request();
            vetoing.vetoes.keys = {each.key()};
            if (!each.inlinee.inProgram && !each.inlinee.inFramework && trial_.isCuredBy(vetoing)) {
                return {each.inlinee};
            }
        }
        return {};
    }

    void offer(const char* attribute, const std::vector<MethodInfo>& methods) {
        if (!methods.empty()) {
            result_.workaround = {attribute, namesOf(methods)};
        }
    }

    void explainHealthy() {
        std::string wanted = inquiry_.method;
        if (!result_.advice.advisories.empty()) {
            explainAdvisory(result_.advice.advisories.front());
            wanted = wanted.empty() ? result_.advice.advisories.front().method : wanted;
        }
        std::optional<MethodInfo> root;
        std::pair<bool, std::size_t> best;
        for (const InspectedCompilation& each : inspection_.compilations) {
            const MethodInfo& method = inspection_.method(each.root);
            const std::pair rank(method.name.ends_with(wanted), each.sites.size());
            if (!method.inFramework && method.name.contains(wanted) && (!root || rank > best)) {
                root = method;
                best = rank;
            }
        }
        if (!root && !inquiry_.method.empty()) {
            throw jit::UserError("no method that was compiled has " + wanted + " in its name");
        }
        describe(root);
    }

    void explainAdvisory(const Advisory& advisory) {
        if (advisory.name == inlineBudgetAdvisory) {
            return;
        }
        const auto shows = [&](const Target& target,
                               std::span<const std::uint8_t> image) -> std::optional<bool> {
            const Advice advice = adviceOn(target, image, advisory.name);
            if (!advice.notChecked.empty() || inquiry_.deadline.hasPassed()) {
                return std::nullopt;
            }
            return std::ranges::contains(advice.advisories, advisory.signature,
                                         &Advisory::signature);
        };
        auto spread =
            startSurvey([&](const Target& target) { return shows(target, inquiry_.image); });
        if (advisory.keptBytes) {
            result_.inlinees = {advisory.inlinee};
            std::vector<MethodInfo> methods;
            for (const Inline& each : inlinesOf(inspection_)) {
                methods.insert(each.inlinee.name == advisory.inlinee ? methods.begin()
                                                                     : methods.end(),
                               each.inlinee);
            }
            offer("NoInlining", inTime([&] {
                      return fewestToMark(inquiry_.image, methods, il::impl_flag::noInlining,
                                          [&](auto image) {
                                              return !shows(inquiry_.target, image).value_or(true);
                                          });
                  }));
        }
        result_.spread = spread.get();
    }

    void describe(std::optional<MethodInfo> root) {
        if (const std::vector<MethodInfo> roots = ownRoots(); !root && !roots.empty()) {
            root = *std::ranges::max_element(roots, {}, &MethodInfo::ilBytes);
            result_.isMethodProven = false;
        }
        if (!root) {
            return;
        }
        result_.method = root->name;
        const InspectedCompilation& compilation = *compilationOf(inspection_, *root);
        result_.tree = foldInlines(root->name, compilation.sites, result_.inlinees);
        for (const jit::Compilation& each : run_.finished) {
            if (isCompilationOf(*root, each) &&
                (!result_.compilation || each.inlines >= result_.compilation->inlines)) {
                result_.compilation = each;
            }
        }
        if (isInCompilation(verdict_)) {
            const jit::SampledCompilation& failed = run_.culprit ? *run_.culprit : *run_.slowest();
            result_.compilation = inquiry_.diagnosis.compilation.value_or(failed);
            result_.hotStack =
                hotStack(inquiry_.target.runtime,
                         isCost(verdict_) ? failed.samples : std::vector{run_.fatalStack});
            for (const HotFunction& each : result_.hotStack) {
                result_.phase = each.phase.empty() ? result_.phase : each.phase;
            }
        } else if (isWrongCode(verdict_)) {
            result_.phase = inTime([&] { return trial_.guiltyPhase(); });
            result_.optimizedCode = disassemble(inspection_, compilation.code);
            const Inspection healthy(trial_.observeHealthy(Detail::Events));
            if (const InspectedCompilation* unoptimized = compilationOf(healthy, *root)) {
                result_.unoptimizedCode = disassemble(healthy, unoptimized->code);
            }
        }
    }

    const Inquiry& inquiry_;
    Verdict verdict_;
    Trial trial_;
    jit::Observation run_;
    Inspection inspection_;
    Explanation result_;
};

} // namespace

Explanation explain(const Inquiry& inquiry) { return Explainer(inquiry).explain(); }

void explainFinding(Finding& finding, Invocation invocation, Deadline deadline) {
    if (deadline.hasPassed()) {
        return;
    }
    const il::Bytes image = il::writeImage(finding.repro);
    invocation.file.clear();
    Explanation explanation = explain({.target = finding.target,
                                       .invocation = std::move(invocation),
                                       .image = image,
                                       .diagnosis = {finding.verdict, finding.signature},
                                       .advisory = finding.advisory,
                                       .surveys = !finding.spread,
                                       .measuresGrowth = false,
                                       .deadline = deadline});
    if (finding.spread) {
        explanation.history = historyOf(explanation.runtime, *finding.spread);
        if (!explanation.workaround && !finding.cures.empty()) {
            explanation.workaround = {.setting = finding.cures.front()};
        }
    } else {
        // The report lists these itself.
        finding.spread = std::exchange(explanation.spread, {});
        finding.cures = std::exchange(explanation.curingSettings, {});
    }
    if (finding.phase.empty()) {
        finding.phase = explanation.phase;
    }
    explanation.phase = finding.phase;
    finding.workaround = explanation.workaround ? textOf(*explanation.workaround) : "";
    finding.explanation = textOf(explanation);
}

} // namespace jitquake::harness
