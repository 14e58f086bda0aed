#include "harness/finding/likeness.h"

#include "harness/judge/phase_blame.h"

namespace jitquake::harness {
namespace {

/// Nearly any repro may keep one of these.
bool isCommonplace(std::string_view trait) {
    constexpr std::array<std::string_view, 13> traits{
        "arithmetic", "bits",  "compare", "field", "float",  "indirect", "loop",
        "small",      "starg", "struct",  "throw", "vector", "virtual"};
    return std::ranges::contains(traits, trait);
}

/// Which of these causes a repro gets is much a matter of how its values happen to arrive.
bool isBroad(std::string_view cause) {
    return cause == "optimization" || cause == "inlining" || cause == "tracked-locals" ||
           cause == "unoptimized" || cause.starts_with("with-");
}

/// Few programs have it, so a repro that cannot do without it has its bug there.
struct Hallmark {
    const char* trait;
    /// Its bugs leave stale bits in a value, and any setting may happen to cure that.
    bool hasAccidentalCures = false;
};

/// The rarest that it has, if any.
const Hallmark* hallmarkOf(const Traits& traits) {
    static constexpr std::array<Hallmark, 5> hallmarks{
        {{"predicate"}, {"generic-virtual"}, {"matrix"}, {"recursion"}, {"small-address", true}}};
    const auto* found = std::ranges::find_if(
        hallmarks, [&](const Hallmark& each) { return traits.contains(each.trait); });
    return found != hallmarks.end() ? found : nullptr;
}

bool hasHandlers(const Traits& traits) {
    return traits.contains("catch") || traits.contains("filter") || traits.contains("finally");
}

/// It tells where values are held, and not what is done with them.
bool isOfStorage(std::string_view trait) {
    constexpr std::array<std::string_view, 12> traits{"ReadOnlySpan", "Span",  "String", "array",
                                                      "array-store",  "field", "float",  "indirect",
                                                      "small",        "starg", "struct", "virtual"};
    return std::ranges::contains(traits, trait);
}

/// Nothing if neither has a trait that counts.
std::optional<std::size_t> percentShared(const Traits& left, const Traits& right,
                                         bool (*isIgnored)(std::string_view) = nullptr) {
    const auto counts = [&](const std::string& trait) {
        return isIgnored == nullptr || !isIgnored(trait);
    };
    const auto shared = std::ranges::count_if(
        left, [&](const auto& each) { return right.contains(each) && counts(each); });
    const auto all =
        std::ranges::count_if(left, counts) + std::ranges::count_if(right, counts) - shared;
    return all == 0 ? std::nullopt : std::optional<std::size_t>(100 * shared / all);
}

enum class Symptom : std::uint8_t { Order, LostBoundsCheck, OtherLostCheck, Unspecific };

Symptom symptomOf(const WrongCode& repro) {
    const std::string kind = partsOf(repro.signature).kind;
    // A handler sees what was stored before the exception.
    if (kind == "other-exception" || (kind == "value" && hasHandlers(repro.traits))) {
        return Symptom::Order;
    }
    if (kind == "missing-IndexOutOfRange" || kind == "signal" || kind == "time") {
        return Symptom::LostBoundsCheck;
    }
    return kind.starts_with("missing-") ? Symptom::OtherLostCheck : Symptom::Unspecific;
}

/// Of two repros with one phase to blame. Nothing if that does not settle it.
std::optional<bool> shareCauseInPhase(const WrongCode& left, const WrongCode& right) {
    const std::set symptoms{symptomOf(left), symptomOf(right)};
    if (symptoms == std::set{Symptom::LostBoundsCheck, Symptom::OtherLostCheck}) {
        return false;
    }
    // Where things are done out of order, the traits only tell what happened to throw.
    if (symptoms == std::set{Symptom::Order} ||
        percentShared(left.traits, right.traits, isOfStorage).value_or(100) >= 75) {
        return true;
    }
    return std::nullopt;
}

} // namespace

bool WrongCode::hasPhase() const { return !phase.empty() && phase != noOptionalPhase; }

bool shareCause(const WrongCode& left, const WrongCode& right) {
    const bool isSamePhase = left.hasPhase() && left.phase == right.phase;
    if (const auto settled = isSamePhase ? shareCauseInPhase(left, right) : std::nullopt) {
        return *settled;
    }
    const std::size_t percent = percentShared(left.traits, right.traits).value_or(0);
    const bool isAlikeAtHeart = percentShared(left.traits, right.traits, isCommonplace) >= 66U;
    const Hallmark* hallmark = hallmarkOf(left.traits);
    const bool sharesHallmark = hallmark != nullptr && hallmark == hallmarkOf(right.traits) &&
                                hasHandlers(left.traits) == hasHandlers(right.traits);
    // A phase may only have opened the way to a bug, which like traits then show.
    const bool arePhasesApart =
        !left.phase.empty() && !right.phase.empty() && left.phase != right.phase;
    if (!sharesHallmark && (arePhasesApart ? percent < 100 : percent < 50 && !isAlikeAtHeart)) {
        return false;
    }
    const KeyParts leftKey = partsOf(left.signature);
    const KeyParts rightKey = partsOf(right.signature);
    // The less the keys agree, the more the traits must.
    const bool isSameCause = isSamePhase || leftKey.cause == rightKey.cause;
    const bool isSameKind = leftKey.kind == rightKey.kind;
    const std::size_t leastPercent = isSameCause && isSameKind ? 50
                                     : isSameCause             ? 60
                                     : isSameKind              ? 75
                                                               : 100;
    const bool areBroad = isBroad(leftKey.cause) && isBroad(rightKey.cause);
    return percent >= leastPercent || (isAlikeAtHeart && isSameKind && areBroad) ||
           (sharesHallmark && (isSameCause || areBroad || hallmark->hasAccidentalCures));
}

} // namespace jitquake::harness
