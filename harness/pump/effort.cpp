#include "harness/pump/effort.h"

namespace jitquake::harness {
namespace {

int percentFor(Pursuit pursuit) {
    switch (pursuit) {
    case Pursuit::Polynomial:
        return 30;
    case Pursuit::Stack:
        return 12;
    case Pursuit::Frame:
        return 2;
    default:
        return 100;
    }
}

} // namespace

bool Effort::allows(Pursuit pursuit) const {
    const std::scoped_lock lock(mutex_);
    return !spent_.contains(pursuit) || spent_.at(pursuit) * 100 <= total_ * percentFor(pursuit);
}

void Effort::spend(Pursuit pursuit, jit::Duration cpu) {
    const std::scoped_lock lock(mutex_);
    spent_[pursuit] += cpu;
    total_ += cpu;
}

bool Effort::isWorthTrying(Pursuit pursuit, const std::string& signature,
                           generator::Choices& choices) const {
    const std::scoped_lock lock(mutex_);
    const auto found = attempts_.find({pursuit, signature});
    const int attempts = found == attempts_.end() ? 0 : found->second;
    return choices.oneIn(1 + (pursuit == Pursuit::Steep ? attempts / 2 : attempts * attempts));
}

void Effort::noteAttempt(Pursuit pursuit, const std::string& signature) {
    const std::scoped_lock lock(mutex_);
    ++attempts_[{pursuit, signature}];
}

} // namespace jitquake::harness
