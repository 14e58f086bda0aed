// retention: an inline keeps an object alive that is collected when the call is not inlined.
#include "harness/advise/inlines.h"
#include "harness/advise/oracle.h"
#include "harness/smallest_subset.h"
#include "harness/text.h"

#include <fmt/format.h>

#include <set>

namespace jitquake::harness {
namespace {

using jit::Census;
using jit::Inspection;

struct Excess {
    jit::MethodInfo before;
    std::string type; ///< Of the most bytes.
    std::uint64_t bytes = 0;
};

/// Two runs are at the same point when they first call the same method, after the same others. That
/// does not hold for a method that either run inlines, nor for a class's initializer, which may run
/// sooner in optimized code.
class Moments {
  public:
    Moments(const Inspection& left, const Inspection& right) {
        for (const Inspection* run : {&left, &right}) {
            for (const Inline& each : inlinesOf(*run)) {
                inlined_.insert(each.inlinee.definition);
            }
        }
    }

    struct Moment {
        std::uint64_t method = 0;
        std::uint64_t history = 0;
        const Census* census = nullptr;
    };

    [[nodiscard]] std::vector<Moment> of(const Inspection& run) const {
        std::vector<Moment> moments;
        std::uint64_t history = 0;
        for (const Census& census : run.censuses) {
            const jit::MethodInfo& method = run.method(census.before);
            if (!inlined_.contains(method.definition) && !method.name.ends_with("::.cctor")) {
                history += method.definition * method.definition;
                moments.push_back({method.definition, history, &census});
            }
        }
        return moments;
    }

  private:
    std::set<std::uint64_t> inlined_;
};

/// The runtime's own frames hold objects too, which is none of the inliner's doing.
bool isHeldByProgram(const Inspection& run, const Census& census, const std::string& type) {
    return std::ranges::any_of(census.held, [&](const jit::HeldObjects& held) {
        return held.type == type && held.holder != 0 && !run.method(held.holder).inFramework;
    });
}

Excess excessOf(const Inspection& run, const Census& inlined, const Census& control) {
    std::map<std::string, std::pair<std::int64_t, std::int64_t>> balance;
    for (const auto& [census, sign] : {std::pair(&inlined, 1), std::pair(&control, -1)}) {
        for (const jit::HeldObjects& held : census->held) {
            balance[held.type].first += sign * static_cast<std::int64_t>(held.count);
            balance[held.type].second += sign * static_cast<std::int64_t>(held.bytes);
        }
    }
    Excess excess;
    std::int64_t mostBytes = 0;
    for (const auto& [type, more] : balance) {
        if (const auto [count, bytes] = more;
            count > 0 && bytes > 0 && isHeldByProgram(run, inlined, type)) {
            excess.bytes += static_cast<std::uint64_t>(bytes);
            excess.type = bytes > mostBytes ? type : excess.type;
            mostBytes = std::max(mostBytes, bytes);
        }
    }
    return excess;
}

/// At the moment when `inlined` keeps the most beyond what `control` does.
Excess largestExcess(const Inspection& inlined, const Inspection& control) {
    const Moments moments(inlined, control);
    const auto left = moments.of(inlined);
    const auto right = moments.of(control);
    Excess largest;
    for (std::size_t index = 0; index < std::min(left.size(), right.size()); ++index) {
        if (left[index].method == right[index].method &&
            left[index].history == right[index].history) {
            if (Excess excess = excessOf(inlined, *left[index].census, *right[index].census);
                excess.bytes > largest.bytes) {
                largest = std::move(excess);
                largest.before = inlined.method(left[index].census->before);
            }
        }
    }
    return largest;
}

/// The inlines that a user can prevent, into the frames that hold anything.
Inlines suspectsIn(const Inspection& run) {
    std::set<std::uint64_t> holders;
    for (const Census& census : run.censuses) {
        for (const jit::HeldObjects& held : census.held) {
            holders.insert(run.method(held.holder).definition);
        }
    }
    Inlines suspects = inlinesOf(run);
    std::erase_if(suspects, [&](const Inline& each) {
        return each.root.inFramework || each.inlinee.inFramework ||
               !holders.contains(each.root.definition);
    });
    return suspects;
}

} // namespace

OracleResult checkRetention(Subject& subject) {
    const Inlines suspects = suspectsIn(subject.inspection());
    if (suspects.empty()) {
        return {};
    }
    const auto inspectWith = [&](const Inlines& allowed) {
        jit::Request request = subject.request;
        for (const Inline& each : suspects) {
            if (!std::ranges::contains(allowed, each.key(), &Inline::key)) {
                request.vetoes.keys.push_back(each.key());
            }
        }
        return subject.inspect(request);
    };
    const Inspection control = inspectWith({});
    const std::uint64_t bytes = largestExcess(subject.inspection(), control).bytes;
    if (bytes == 0) {
        return {};
    }
    if (subject.depth == Depth::Detect) {
        return {{{.signature = "retention",
                  .text = fmt::format("inlining keeps {} alive", sizeText(bytes)),
                  .keptBytes = bytes}}};
    }
    const auto keepsMore = [&](const Inlines& allowed) {
        return largestExcess(inspectWith(allowed), control).bytes > 0;
    };
    // The heap of a program with threads or clocks differs from run to run by itself.
    const Inlines guilty = smallestSubset(suspects, keepsMore);
    const Excess excess = largestExcess(inspectWith(guilty), inspectWith({}));
    if (guilty.empty() || excess.bytes == 0 || keepsMore({})) {
        return {.whyNotChecked = "what the program keeps alive differs from run to run"};
    }
    const Inline& blamed = guilty.back();
    const std::string moment = excess.before.handle == 0
                                   ? "at a collection that the program asks for"
                                   : "at the first call of " + excess.before.name;
    return {{{.signature = "retention",
              .method = blamed.root.name,
              .inlinee = blamed.inlinee.name,
              .text = fmt::format("with {} inlined, {} keeps {} alive ({}) {}; without that inline "
                                  "it is collected",
                                  blamed.inlinee.name, blamed.root.name, sizeText(excess.bytes),
                                  excess.type, moment),
              .keptBytes = excess.bytes,
              .seenBefore = excess.before.inProgram ? excess.before.token : 0}}};
}

} // namespace jitquake::harness
