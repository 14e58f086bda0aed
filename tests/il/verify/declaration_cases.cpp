// Examples of the rules about classes and their members.
#include "tests/il/verify/cases.h"

namespace jitquake::il {

std::vector<Case> declarationCases() {
    return {
        {"ClassName", "duplicate", inMethod("nop"),
         [](Module& module) { module.classes[classNamed(module, "C")].name = "B"; }},
        {"MethodSignature", "duplicate", R"(
            .class D { .method public static void F(int32) { ret }
            .method public static void F(int64) { ret }
            .method public static void G(int32) { ret } })",
         [](Module& module) { module.methods[methodNamed(module, "G")].name = "F"; }},
        {"FieldListedTwice", "duplicate", inMethod("nop"),
         [](Module& module) {
             std::vector<FieldId>& fields = module.classes[classNamed(module, "A")].fields;
             fields.push_back(fields.front());
         }},
        {"SealedBase", "inheritance", ".class «¦sealed» D {} .class E extends D {}"},
        {"InterfaceAsBase", "inheritance", ".class abstract D «implements¦extends» I {}"},
        {"ClassAsInterface", "inheritance", ".class abstract D implements «I¦A» {}"},
        {"BaseCycle", "inheritance", ".class D extends E {} .class E extends «A¦D» {}"},
        {"ExpandingBaseCycle", "inheritance", ".class D<T> extends «A¦class D<class D<!T>>» {}"},
        {"UnsealedValueType", "inheritance",
         ".class sealed D extends [mscorlib]System.ValueType {}",
         [](Module& module) {
             module.classes[classNamed(module, "D")].flags &= ~class_flag::isSealed;
         }},
        {"EnumOfFloats", "inheritance", R"(
            .class sealed D extends [mscorlib]System.Enum {
            .field specialname rtspecialname «int8¦float32» value__ })"},
        {"StructInItself", "recursive-struct", R"(
            .class sealed D extends [mscorlib]System.ValueType {
            .field «static¦» valuetype D x })"},
        {"StructInItselfThroughAnArgument", "recursive-struct", R"(
            .class sealed Far<T> extends [mscorlib]System.ValueType { .field !T[] x }
            .class sealed D extends [mscorlib]System.ValueType {
            .field valuetype Box<valuetype «Far¦Box»<valuetype D>> x })"},
        {"StructInANullableOfItself", "recursive-struct", R"(
            .class sealed D extends [mscorlib]System.ValueType {
            .field valuetype [mscorlib]System.«ArraySegment¦Nullable»`1<valuetype D> x })"},
        {"InterfaceMethod", "unimplemented",
         ".class D implements I { .method public virtual void Run(«¦int32») { ret } }"},
        {"HiddenInterfaceMethod", "unimplemented",
         ".class D implements I { .method «public¦family» virtual void Run() { ret } }"},
        {"InheritedInterfaceMethod", "unimplemented", R"(
            .class interface abstract J implements I {}
            .class D extends «B¦A» implements J {})"},
        {"AbstractMethodOfAnInstance", "unimplemented", R"(
            .class abstract D<T> { .method public abstract virtual void F(!T) {} }
            .class E extends class D<int32> { .method public virtual void F(«int32¦int64») { ret
              } })"},
        {"NewSlotOverridesNothing", "unimplemented", R"(
            .class abstract D { .method public abstract virtual void F() {} }
            .class E extends D { .method public virtual «¦newslot» void F() { ret } })"},
        {"DefaultImplementation", "unimplemented", R"(
            .class interface abstract J implements I {
            .method private virtual final void F() { «.override I::Run¦» ret } }
            .class D implements J {})"},
        {"StaticAbstractMethod", "unimplemented", R"(
            .class interface abstract J { .method public static abstract virtual void F() {} }
            .class D implements J {
            .method public static void F() { «.override method void J::F()¦» ret } })"},
        {"UnknownBaseMayImplement", "unimplemented",
         ".class D extends [mscorlib]System.«Exception¦Object» implements I {}"},
        {"OverrideSignature", "override", R"(
            .class D extends A {
            .method virtual void F(«¦int32») { .override method instance void A::Act() ret } })"},
        {"OverrideByAnInheritedMethod", "override", R"(
            .class D extends B { .method virtual void F() { ret }
            .override A::Act with instance void «D::F¦B::Run»() })"},
        {"OverrideOfAFinal", "override", R"(
            .class D { .method public virtual «¦final» void F() { ret } }
            .class E extends D { .method public virtual void G() { .override D::F ret } })"},
        {"OverrideOfAStranger", "override",
         ".class D «extends A¦» { .method virtual void F() { .override A::Act ret } }"},
        {"OverrideByANonVirtual", "override",
         ".class D extends A { .method «virtual¦» void F() { .override A::Act ret } }"},
        {"AbstractInAConcreteClass", "flags",
         ".class abstract D { .method abstract virtual void F() {} }",
         [](Module& module) {
             module.methods[methodNamed(module, "F")].flags &= ~method_flag::isVirtual;
         }},
        {"StaticWithThis", "flags", inMethod("nop"),
         [](Module& module) {
             module.methods[methodNamed(module, "Act")].flags = method_flag::isStatic;
         }},
        {"InitializerWithParameters", "flags", R"(
            .class D { .method static specialname rtspecialname void .cctor(«¦int32») { ret } })"},
        {"InstanceFieldInAnInterface", "flags",
         ".class interface abstract J { .field «static¦» int32 x }"},
        {"NestedVisibility", "flags", ".class D { .class nested public E {} }",
         [](Module& module) { module.classes[classNamed(module, "E")].enclosing.reset(); }},
        {"VariantClass", "flags", ".class «interface¦» abstract D<+T> {}"},
        {"UnmanagedConvention", "flags", ".method static «¦unmanaged cdecl» void F() { ret }"},
        {"MissingBody", "method-body", R"(
            .method static pinvokeimpl("libc") int32 getpid() preservesig {})",
         [](Module& module) { module.methods[methodNamed(module, "Act")].body.reset(); }},
        {"BodyOfAnAbstractMethod", "method-body", inMethod("nop"),
         [](Module& module) {
             module.methods[methodNamed(module, "Run")].body = Body{.code = {Instruction(Op::Ret)}};
         }},
        {"MissingOffset", "layout",
         ".class explicit D { .field «[0]¦» int32 x .field static int32 y }"},
        {"MisalignedReference", "layout", ".class explicit D { .field [«8¦4»] object x }"},
        {"MisalignedReferenceInAStruct", "layout",
         ".class explicit D { .field [4] valuetype Box<«int64¦string»> x }"},
        {"DataOverAReference", "layout",
         ".class explicit D { .field [8] object x .field [«0¦4»] valuetype S y }"},
        {"DataInsideAReference", "layout", R"(
            .class explicit D { .field [0] object x .field [0] object y .field [«8¦7»] int8 z })"},
        {"ExplicitAndGeneric", "layout", ".class explicit D«¦<T>» {}"},
        {"LayoutOnAnAutomaticBase", "layout",
         ".class «sequential¦» D {} .class sequential E extends D {}"},
        {"Packing", "layout", ".class sequential D { .pack 4 }",
         [](Module& module) { module.classes[classNamed(module, "D")].layout->packing = 3; }},
        {"EntryParameters", "entry-point",
         ".method static void Main(«string¦int32»[]) { .entrypoint ret }"},
        {"EntryInAGenericClass", "entry-point",
         ".class D«¦<T>» { .method static int32 Main() { .entrypoint ldc.i4 0 ret } }"},
    };
}

} // namespace jitquake::il
