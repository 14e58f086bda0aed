// Small programs with known faults, as IL text.
#pragma once

#include <string>

namespace jitquake::test {

/// A class `P` with `members`, whose `Main` runs `code` and returns 100, and then `classes`.
std::string program(const std::string& code, const std::string& members = "",
                    const std::string& classes = "");

std::string repeated(const std::string& text, int times);

/// Members of `P`: `Loop(int32)`, whose three dead blocks jump in a circle. No release from 6 to
/// 10 finishes optimizing it.
std::string emptyRingMethod();
std::string emptyRing();

/// Each inlined call adds 128 KB to the frame of `Main`.
std::string inlinedFrames(int calls);

/// Generic methods that each call the next on a type four times as large. .NET 8 and 9 inline them
/// all, at an exponential cost.
std::string genericChain(int links);

/// One expression tree, made of inlined calls, that is deeper than the JIT's stack allows.
std::string deepTree();

} // namespace jitquake::test
