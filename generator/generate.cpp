#include "generator/generate.h"

#include "generator/method_builder.h"
#include "generator/test_driver.h"

#include <fmt/ranges.h>

namespace jitquake::generator {
namespace {

using namespace il;

/// For each call from `Test`. The stack leaves room for the JIT within a quarter of a megabyte.
constexpr Cost rootLimit{30'000, 144 << 10};
constexpr std::size_t mostRoots = 24;

Callee defineRoot(ProgramBuilder& program) {
    Choices& choices = program.choices;
    Signature signature{.result = choices.oneIn(4)    ? program.storableType()
                                  : choices.oneIn(12) ? voidType
                                                      : program.integerType()};
    for (int left = choices.between(2, choices.oneIn(4) ? 10 : 5); left > 0; --left) {
        signature.parameters.push_back(program.variableType());
    }
    const MethodId id = program.defineMethod(program.mainClass, signature, impl_flag::noInlining);
    MethodBuilder root(program, id, rootLimit);
    const int longest = program.policy.longestRoot;
    const int stopAt = std::max(0, program.instructionsLeft - choices.scaled(longest / 4, longest));
    do {
        root.statement();
    } while (program.instructionsLeft > stopAt);
    root.returnValue();
    return {program.reference(id), root.finish()};
}

} // namespace

FamilySet selectFamilies(const std::vector<std::string>& only,
                         const std::vector<std::string>& without) {
    FamilySet selected;
    std::vector<std::string_view> names;
    for (const Family& family : allFamilies()) {
        names.push_back(family.name);
        if ((only.empty() || std::ranges::contains(only, family.name)) &&
            !std::ranges::contains(without, family.name)) {
            selected.push_back(&family);
        }
    }
    for (const auto* list : {&only, &without}) {
        for (const std::string& name : *list) {
            if (!std::ranges::contains(names, name)) {
                throw std::invalid_argument(fmt::format("there is no family '{}': choose from {}",
                                                        name, fmt::join(names, ", ")));
            }
        }
    }
    if (selected.empty()) {
        throw std::invalid_argument("no family is left: leave at least one in");
    }
    return selected;
}

FamilySet favouredFamilies(std::uint64_t seed, const FamilySet& families) {
    Choices choices(seed);
    return Policy::drawFamilies(choices, families);
}

Module generateProgram(std::uint64_t seed, const FamilySet& families,
                       const Intrinsics* intrinsics) {
    ProgramBuilder program(seed, families, intrinsics);
    std::vector<Callee> roots;
    do {
        roots.push_back(defineRoot(program));
    } while (program.instructionsLeft > 0 && roots.size() < mostRoots);
    defineTestDriver(program, roots);
    return std::move(program.module);
}

} // namespace jitquake::generator
