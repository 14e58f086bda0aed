// Examples of the rules about what declarations and instructions refer to.
#include "tests/il/verify/cases.h"

namespace jitquake::il {

std::vector<Case> referenceCases() {
    return {
        {"HandleOutOfRange", "malformed", inMethod(R"(
            ldstr "x" pop)"),
         [](Module& module) { bodyOf(module).code.front().operand = 1000; }},
        {"ShortForm", "malformed", inMethod("ldarg.0 pop"),
         [](Module& module) { bodyOf(module).code.front().op = Op::Ldarg0; }},
        {"TypeWithoutItsPart", "malformed", inMethod("nop"),
         [](Module& module) {
             bodyOf(module).locals = {module.types.intern({.kind = TypeKind::Vector})};
         }},
        {"NestedInItself", "malformed", inMethod("nop"),
         [](Module& module) {
             const ClassId id = classNamed(module, "C");
             module.classes[id].enclosing = id;
         }},
        {"TooManyLabels", "limit", inMethod("nop"),
         [](Module& module) { bodyOf(module).labelCount = ~0U; }},
        {"TooManyLocals", "limit", inMethod("nop"),
         [](Module& module) { bodyOf(module).locals.assign(0x10000, int32Type); }},
        {"UnlistedClass", "unlisted", inMethod(".locals init (class C[])"),
         [](Module& module) { std::erase(module.definitions, classNamed(module, "C")); }},
        {"UnlistedMethod", "unlisted", inMethod("ldarg a call instance void A::Act()"),
         [](Module& module) {
             std::erase(module.classes[classNamed(module, "A")].methods,
                        methodNamed(module, "Act"));
         }},
        {"UnlistedFieldInDeadCode", "unlisted", inMethod("ret ldsfld int32 A::shared pop"),
         [](Module& module) { module.classes[classNamed(module, "A")].fields.pop_back(); }},
        {"UnlistedAttributeConstructor", "unlisted",
         ".class D { .custom instance void A::.ctor() }",
         [](Module& module) {
             std::erase(module.classes[classNamed(module, "A")].methods,
                        methodNamed(module, ".ctor"));
         }},
        {"UnlistedAccessor", "unlisted", R"(
            .class D { .method static int32 Get() { ldc.i4 0 ret }
            .property int32 P() { .get int32 D::Get() } })",
         [](Module& module) { module.classes[classNamed(module, "D")].methods.clear(); }},
        {"MemberOfAnotherClass", "wrong-owner", inMethod("nop"),
         [](Module& module) {
             module.classes[classNamed(module, "C")].methods.push_back(methodNamed(module, "Act"));
         }},
        {"FieldThroughAnotherClass", "wrong-owner", inMethod("ldsfld int32 A::shared pop"),
         [](Module& module) {
             Instruction& load = bodyOf(module).code.front();
             const FieldId field = module.fieldRefs[load.as<FieldRefId>()].field;
             const TypeId owner = module.types.named(classNamed(module, "B"));
             load = {Op::Ldsfld, module.fieldRefs.intern({field, owner})};
         }},
        {"VoidLocal", "invalid-type", inMethod(".locals init («void*¦void»)")},
        {"ByRefTypeArgument", "invalid-type",
         inMethod(".locals init (valuetype Box<«int32[]¦int32&»>)")},
        {"ByRefField", "invalid-type", ".class D { .field int32«*¦&» x }"},
        {"BoxOfAByRefLike", "invalid-type", inMethod("ldarg r mkrefany int32 «¦box typedref» pop")},
        {"UnboxOfAClass", "invalid-type", inMethod("ldarg o unbox «S¦A» pop")},
        {"ClassArguments", "generic-arity",
         inMethod(".locals init (valuetype Box<int32«¦, int32»>)")},
        {"OpenTypeOutsideLdtoken", "generic-arity", inMethod("«ldtoken¦sizeof» Box pop")},
        {"MethodArguments", "generic-arity", inMethod("ldftn void A::Id<int32>(!!0) pop"),
         [](Module& module) {
             Instruction& use = bodyOf(module).code.front();
             MethodRef target = module.methodRefs[use.as<MethodRefId>()];
             target.typeArguments.push_back(int32Type);
             use = {use.op, module.methodRefs.intern(target)};
         }},
        {"ClassVariable", "generic-variable", ".class D<T> { .field «!0¦!1» x }"},
        {"MethodVariable", "generic-variable",
         ".method static void M<T>() { sizeof «!!0¦!!1» pop ret }"},
        {"VariableInAReferredSignature", "generic-variable", inMethod(R"(
            ldftn instance «!0¦!1» valuetype [mscorlib]System.Nullable`1<int32>::get_Value() pop)")},
        {"InterfaceConstraint", "constraint", R"(
            .class D<(I) T> {}
            .class E { .field class D<«class B¦class A»>[] x })"},
        {"PrimitiveMeetsNoInterfaceOfOurs", "constraint", R"(
            .method static void G<(I) T>() { ret }
            .method static void M() { call void G<«valuetype S¦int32»>() ret })"},
        {"ConstraintPassedOn", "constraint", R"(
            .class D<(I) T> {}
            .method static void Meets<(I) T>(class D<!!T>) { ret }
            .method static void M<«(B)¦(A)» T>(class D<!!T>) { ret })"},
        {"RecursiveConstraint", "constraint", R"(
            .class interface abstract J<T> {}
            .class D implements class J<«class D¦class A»> {}
            .class E<(class J<!T>) T> {}
            .class F extends class E<class D> {})"},
        {"ValueTypeConstraint", "constraint", R"(
            .class D<valuetype T> {}
            .class E extends class D<«int32¦string»> {})"},
    };
}

} // namespace jitquake::il
