#include "harness/advise/inlines.h"

#include <set>

namespace jitquake::harness {

Inlines inlinesOf(const jit::Inspection& inspection) {
    Inlines inlines;
    std::set<jit::InlineKey> seen;
    for (const jit::InspectedCompilation& compilation : inspection.compilations) {
        for (const jit::InlineSite& site : compilation.sites) {
            if (site.handle == 0 || site.outcome == jit::InlineOutcome::Refused) {
                continue;
            }
            Inline each{inspection.method(compilation.root), inspection.method(site.handle)};
            if (seen.size() < jit::Vetoes::capacity && seen.insert(each.key()).second) {
                inlines.push_back(std::move(each));
            }
        }
    }
    return inlines;
}

jit::Vetoes allowingOnly(const Inlines& inlines) {
    jit::Vetoes vetoes{.sparesKeys = true};
    for (const Inline& each : inlines) {
        vetoes.keys.push_back(each.key());
    }
    return vetoes;
}

} // namespace jitquake::harness
