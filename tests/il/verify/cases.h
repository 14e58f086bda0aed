// The examples of the verifier's rules: pairs of programs that differ in one place.
#pragma once

#include "generator/il/module.h"

#include <functional>
#include <string>
#include <vector>

namespace jitquake::il {

struct Case {
    std::string name;
    std::string rule;
    /// ILAsm to follow the shared classes of cases.cpp. Where it says `«good¦bad»`, the first
    /// choice breaks no rule, and the second breaks `rule` alone.
    std::string text;
    /// Breaks the rule in a way that text cannot spell.
    std::function<void(Module&)> damage;

    [[nodiscard]] Module good() const;
    [[nodiscard]] Module bad() const;
};

/// A global method `M` that runs `code` and returns. Its arguments are `int32 i`, `int64 l`,
/// `native int n`, `float64 f`, `object o`, `A a`, `B b`, `S s`, `int32& r` and `int32[] v`.
std::string inMethod(const std::string& code);
Module parseWithSharedClasses(const std::string& text);

MethodId methodNamed(const Module& module, std::string_view name);
ClassId classNamed(const Module& module, std::string_view name);
/// The body of `M`.
Body& bodyOf(Module& module);

std::vector<Case> referenceCases();
std::vector<Case> declarationCases();
std::vector<Case> flowCases();
std::vector<Case> stackCases();
std::vector<Case> definednessCases();
const std::vector<Case>& allCases();

} // namespace jitquake::il
