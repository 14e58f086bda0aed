// Turns the examples of the verifier's rules into modules.
#include "tests/il/verify/cases.h"

#include "generator/il/text/parser.h"

#include <algorithm>

namespace jitquake::il {
namespace {

constexpr std::string_view sharedClasses = R"(
.assembly extern mscorlib {}
.assembly example {}
.class public interface abstract I {
  .method public abstract virtual newslot instance void Run() {}
}
.class public A {
  .field public int32 x
  .field public static int32 shared
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual newslot instance void Act() { ret }
  .method public static void Id<T>(!!T) { ret }
}
.class public B extends A implements I {
  .method public virtual newslot instance void Run() { ret }
}
.class public C extends A implements I {
  .method public virtual newslot instance void Run() { ret }
}
.class public sequential sealed S extends [mscorlib]System.ValueType implements I {
  .field public int32 x
  .field public int32 y
  .method public specialname rtspecialname instance void .ctor() { ret }
  .method public virtual newslot instance void Run() { ret }
}
.class public sequential sealed Box<T> extends [mscorlib]System.ValueType {
  .field public !T item
  .method public static !T Pass(!T) { ldarg 0 ret }
}
.class public sealed Wide extends [mscorlib]System.Enum {
  .field public specialname rtspecialname int64 value__
}
)";

std::string choose(std::string text, bool isGood) {
    constexpr std::string_view open = "«";
    constexpr std::string_view middle = "¦";
    constexpr std::string_view close = "»";
    const auto cut = [&text](std::string_view first, std::string_view last) {
        const std::size_t start = text.find(first);
        text.erase(start, text.find(last, start) + last.size() - start);
    };
    while (text.contains(open)) {
        cut(open, isGood ? open : middle);
        cut(isGood ? middle : close, close);
    }
    return text;
}

} // namespace

Module Case::good() const { return parseWithSharedClasses(choose(text, true)); }

Module Case::bad() const {
    Module module = parseWithSharedClasses(choose(text, false));
    if (damage) {
        damage(module);
    }
    return module;
}

std::string inMethod(const std::string& code) {
    return ".method public static void M(int32 i, int64 l, native int n, float64 f, object o, "
           "class A a, class B b, valuetype S s, int32& r, int32[] v) {\n" +
           code + "\nret }\n";
}

Module parseWithSharedClasses(const std::string& text) {
    return parseModule(std::string(sharedClasses) + text, "case.il");
}

MethodId methodNamed(const Module& module, std::string_view name) {
    const std::vector<MethodId> all = module.definedMethods();
    return *std::ranges::find(all, name, [&](MethodId id) { return module.methods[id].name; });
}

ClassId classNamed(const Module& module, std::string_view name) {
    return *std::ranges::find(module.definitions, name,
                              [&](ClassId id) { return module.classes[id].name; });
}

Body& bodyOf(Module& module) { return *module.methods[methodNamed(module, "M")].body; }

const std::vector<Case>& allCases() {
    static const std::vector<Case> all = [] {
        std::vector<Case> cases;
        for (const auto& part : {referenceCases(), declarationCases(), flowCases(), stackCases(),
                                 definednessCases()}) {
            cases.append_range(part);
        }
        return cases;
    }();
    return all;
}

} // namespace jitquake::il
