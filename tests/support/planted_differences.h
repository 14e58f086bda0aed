// Programs that differ from their baseline, as IL text: through a real bug, or by looking at how
// they were compiled, which a campaign never suspects of a generated program.
#pragma once

#include <string>

namespace jitquake::test {

/// A class `P` in the shape of a generated program: `Warm` and `Main` both run `code`, unoptimized.
std::string generatedShape(const std::string& code, const std::string& members = "");

/// A member of `P`: `bool Inlined()`, which tells whether it was. Unless it is `forced`, it is too
/// large for the inliner's liking.
std::string inlinedMethod(bool forced = true);

/// Prints 1 once a method has been promoted, and 0 if it is always or never optimized.
std::string differsWhenPromoted();
/// Prints 1 only under `JitAggressiveInlining`.
std::string differsWhenInliningHard();
/// Every release from 6 to 10 forgets to clear an inlinee's local when it makes a loop of a tail
/// recursion. `noise` is code of no consequence in that method.
std::string staleLocalInTailRecursion(const std::string& noise = "");

} // namespace jitquake::test
