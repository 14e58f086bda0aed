#include "tests/support/advised_programs.h"

#include "tests/support/programs.h"

namespace jitquake::test {

std::string arrayInInlinee(bool isInStruct, const std::string& afterwards) {
    const std::string use = isInStruct ? R"(.locals init (valuetype Holder holder)
        ldloca holder call object P::Make() stfld object Holder::item
        ldloca holder call void P::Touch(valuetype Holder&))"
                                       : R"(.locals init (object item)
        call object P::Make() stloc item ldloc item call void P::Touch(object))";
    return program("call void P::Run()",
                   R"(
        .method static object Make() noinlining { ldc.i4 1000 newarr [netstandard]System.Byte ret }
        .method static void Touch(valuetype Holder&) noinlining { ret }
        .method static void Touch(object) noinlining { ret }
        .method static void Later() noinlining { ret }
        .method static void Count() { ldsfld int32 P::zero ldc.i4.1 add stsfld int32 P::zero ret }
        .method static void Use() aggressiveinlining { )" +
                       use + R"( ret }
        .method static void Run() noinlining {
            call void P::Count() call void P::Use() call void )" +
                       afterwards + R"(
            call void P::Count() ret })",
                   ".class sequential sealed Holder extends [netstandard]System.ValueType "
                   "{ .field public object item }");
}

std::string virtualCallOnFactory(const std::string& flags) {
    return program("call class Shape P::Make() callvirt instance int32 Shape::Sides() "
                   "stsfld int32 P::zero",
                   ".method static class Shape Make() { newobj instance void Square::.ctor() ret }",
                   R"(
        .class Shape extends [netstandard]System.Object {
            .method public specialname rtspecialname instance void .ctor() { ret }
            .method public newslot virtual instance int32 Sides() { ldc.i4.0 ret } }
        .class Square extends Shape {
            .method public specialname rtspecialname instance void .ctor() { ret }
            .method public virtual instance int32 Sides() )" +
                       flags + " { ldc.i4.4 ret } }");
}

std::string nestedInlinees() {
    return program("call void P::A() call void P::Outer() call void P::A()", R"(
        .method static void A() noinlining { ret }
        .method static void B() noinlining { ret }
        .method static void C() noinlining { ret }
        .method static void Inner() { call void P::A() call void P::C() ret }
        .method static void Outer() { call void P::A() call void P::Inner() call void P::B() ret })");
}

} // namespace jitquake::test
