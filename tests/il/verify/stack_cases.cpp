// Examples of the rules about the depth of the stack and the types on it.
#include "tests/il/verify/cases.h"

namespace jitquake::il {

std::vector<Case> stackCases() {
    return {
        {"Underflow", "stack-underflow", inMethod("ldarg i «dup¦» add pop")},
        {"UnreachableCodeIsNotRun", "stack-underflow", inMethod("«br out¦» add pop out:")},
        {"HandlerOfAReachableTry", "stack-underflow", inMethod(R"(
            .try { leave out } «catch [mscorlib]System.Object¦fault» { pop ldnull throw } out:)")},
        {"ValueLeftAtRet", "stack-not-empty", inMethod("ldarg i «leave¦br» out out:")},
        {"ValueCarriedIntoATry", "stack-not-empty",
         inMethod("ldarg i «pop¦» .try { leave out } finally { endfinally } out:")},
        {"ValueUnderLocalloc", "stack-not-empty",
         inMethod("«¦ldarg i» ldarg n localloc pop «¦pop»")},
        {"OnlyBackwardJumps", "backward-stack",
         inMethod("«ldarg i dup brtrue use pop¦» br make use: pop ret make: ldarg i br use")},
        {"DepthsDiffer", "merge-depth", inMethod("ldarg i ldarg i brtrue out «neg¦dup» out: pop")},
        {"StackGrowsInALoop", "merge-depth",
         inMethod("again: ldarg i «¦dup» brtrue again ldnull throw")},
        {"KindsDiffer", "merge-type",
         inMethod("ldarg o ldarg i brtrue out pop ldarg «a¦f» out: pop")},
        {"StructsDiffer", "merge-type", inMethod(R"(
            .locals init (valuetype «S¦Box<int64>»)
            ldarg s ldarg i brtrue out pop ldloc 0 out: pop)")},
        {"MergeToTheCommonBase", "operand-type",
         inMethod("ldarg b ldarg i brtrue out castclass C out: starg «a¦b»")},
        {"MergeKeepsASharedInterface", "operand-type", inMethod(R"(
            ldarg b «ldarg i brtrue out castclass C¦castclass A»
            out: callvirt instance void I::Run())")},
        {"MergeWithNull", "operand-type",
         inMethod("ldnull ldarg i brtrue out pop ldarg «b¦a» out: starg b")},
        {"LoopWidensAValue", "operand-type",
         inMethod("ldarg b again: dup starg «a¦b» castclass A ldarg i brtrue again pop")},
        {"FloatWithInteger", "operand-type", inMethod("ldarg f ldarg i «conv.r4¦» mul pop")},
        {"BitsOfAFloat", "operand-type", inMethod("ldarg f dup «rem¦xor» pop")},
        {"Int64WithNativeInt", "operand-type", inMethod("ldarg l ldarg n «conv.i8¦» add pop")},
        {"ByRefArithmetic", "operand-type", inMethod("ldarg r ldarg r «sub¦add» pop")},
        {"OrderOfReferences", "operand-type", inMethod("ldarg o ldnull «cgt.un¦clt» pop")},
        {"BranchOnAFloat", "operand-type", inMethod("ldarg «r¦f» brtrue out out:")},
        {"ConversionOfAStruct", "operand-type", inMethod("ldarg «f¦s» conv.ovf.u2.un pop")},
        {"Downcast", "operand-type", inMethod("ldarg a «castclass B¦» starg b")},
        {"ObjectIsNoLibraryClass", "operand-type", inMethod(R"(
            ldarg o «isinst [mscorlib]System.IO.Stream¦»
            callvirt instance void [mscorlib]System.IDisposable::Dispose())")},
        {"LibraryClassIsNoneOfOurs", "operand-type",
         inMethod("ldarg o castclass [mscorlib]System.Exception starg «o¦a»")},
        {"ArrayCovariance", "operand-type",
         inMethod("ldarg i newarr «B¦S» call void A::Id<class I[]>(!!0)")},
        {"Variance", "operand-type", R"(
            .class interface abstract J<«+¦-»T> {}
            .method static class J<class A> M(class J<class B>) { ldarg 0 ret })"},
        {"OwnEnumIsItsInteger", "operand-type",
         inMethod("ldarg «l¦f» call void A::Id<valuetype Wide>(!!0)")},
        {"LibraryValueMayBeAnEnum", "operand-type",
         inMethod("ldarg i call void A::Id<valuetype «[mscorlib]System.DayOfWeek¦S»>(!!0)")},
        {"LibraryValueWithAConstructorIsNoEnum", "operand-type", inMethod(R"(
            ldarg l newobj instance void valuetype [mscorlib]System.TimeSpan::.ctor(int64)
              «pop¦starg l»)")},
        {"TokenIsAStruct", "operand-type", inMethod(R"(
            ldtoken A «¦conv.i8» call class [mscorlib]System.Type
              [mscorlib]System.Type::GetTypeFromHandle( valuetype
              [mscorlib]System.RuntimeTypeHandle) pop)")},
        {"PrimitiveByItsClassName", "operand-type",
         inMethod("ldarg o unbox.any [mscorlib]System.«Double¦Int32» starg f")},
        {"SubstitutedArgument", "operand-type",
         inMethod("ldarg «b¦o» call !0 valuetype Box<class A>::Pass(!0) pop")},
        {"SubstitutedResult", "operand-type",
         inMethod("ldarg b call !0 valuetype Box<class A>::Pass(!0) starg «a¦b»")},
        {"VariableNeedsABox", "operand-type",
         ".method static object M<T>(!!T) { ldarg 0 «box !!T¦» ret }"},
        {"ThisOfAStruct", "operand-type", inMethod("«ldarga¦ldarg» s call instance void S::Run()")},
        {"ThisOfAClass", "operand-type",
         inMethod("«ldarg¦ldarga» a callvirt instance void A::Act()")},
        {"ConstrainedThis", "operand-type",
         inMethod("«ldarga¦ldarg» b constrained. B callvirt instance void I::Run()")},
        {"ConstrainedVariable", "operand-type", R"(
            .method static void M<«(I)¦» T>(!!T&) {
            ldarg 0 constrained. !!T callvirt instance void I::Run() ret })"},
        {"BoxedStruct", "operand-type",
         inMethod("ldarg s box S «callvirt instance void I::Run()¦starg a»")},
        {"VirtualFunctionPointer", "operand-type",
         inMethod("ldarg «b¦o» ldvirtftn instance void A::Act() pop")},
        {"IndirectCall", "operand-type",
         inMethod("ldarg a ldarg «f¦o» ldarg n calli instance int64(float32) starg l")},
        {"FieldOfAnotherClass", "operand-type", inMethod("ldarg «b¦o» ldfld int32 A::x starg i")},
        {"StoreIntoAStructValue", "operand-type",
         inMethod("«ldarga s¦ldarg s» ldarg s ldfld int32 S::y stfld int32 S::x")},
        {"IntegerForAByRef", "operand-type", inMethod("ldc.i4 0 «conv.u¦» starg r")},
        {"AddressOperand", "operand-type", inMethod("ldarg «n¦i» ldind.u2 pop")},
        {"ReferenceThroughAByRef", "operand-type",
         inMethod("ldarga b ldarga «b¦a» ldind.ref stind.ref")},
        {"BlockCopy", "operand-type",
         inMethod("ldarg r ldarg «n¦o» ldc.i4 4 cpblk ldarg n ldarg i ldarg i initblk")},
        {"ElementType", "operand-type", inMethod("ldarg v ldarg n ldelem.«u4¦i2» pop")},
        {"ElementOfNoArray", "operand-type", inMethod("ldarg «v¦o» ldlen pop")},
        {"ElementOfAMatrix", "operand-type", inMethod(R"(
            ldarg i dup newobj instance void float64[,]::.ctor(int32, int32)
            ldarg i dup call instance float64 float64[,]::Get(int32, int32) starg «f¦o»)")},
        {"TypedReference", "operand-type",
         inMethod("ldarg r «mkrefany int32¦» refanyval int32 starg r")},
        {"ThrownValue", "operand-type", inMethod("ldarg «a¦i» throw")},
        {"CaughtType", "operand-type",
         inMethod(".try { leave out } catch «B¦A» { starg b leave out } out:")},
        {"VirtualCallOfAStatic", "member-kind", inMethod("ldarg i call void A::Id<int32>(!!0)"),
         [](Module& module) { bodyOf(module).code[1].op = Op::Callvirt; }},
        {"DirectCallOfAnAbstract", "member-kind",
         inMethod("ldarg b «callvirt¦call» instance void I::Run()")},
        {"NewWithoutAConstructor", "member-kind",
         inMethod("newobj instance void A::«.ctor¦Act»() pop")},
        {"NewOfAnAbstractClass", "member-kind", inMethod("newobj instance void A::.ctor() pop"),
         [](Module& module) {
             module.classes[classNamed(module, "A")].flags |= class_flag::isAbstract;
         }},
        {"StaticUseOfAnInstanceField", "member-kind", inMethod("ldsfld int32 A::«shared¦x» pop")},
        {"JumpToAnotherSignature", "member-kind", R"(
            .method static void F(int32) { ret }
            .method static void M(«int32¦int64») { jmp void F(int32) })"},
        {"JumpWithAnotherThis", "member-kind",
         ".class D «extends A¦» { .method void M() { jmp instance void A::Act() } }"},
        {"LoadOfAConstant", "member-kind", R"(
            .class D { .field static «¦literal» int32 x
            .method static int32 M() { ldsfld int32 D::x ret } })"},
        {"AttributeWithoutAConstructor", "member-kind",
         ".class D { .custom instance void A::«.ctor¦Act»() }"},
    };
}

} // namespace jitquake::il
