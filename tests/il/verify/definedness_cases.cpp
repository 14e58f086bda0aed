// Examples of valid IL whose result may differ between two correct compilations.
#include "tests/il/verify/cases.h"

namespace jitquake::il {

std::vector<Case> definednessCases() {
    return {
        {"ConstantCount", "shift-count", inMethod("ldarg i ldc.i4 «31¦32» shl pop")},
        {"NegativeCount", "shift-count", inMethod("ldarg l ldc.i4 «63¦-1» shr pop")},
        {"MaskedCount", "shift-count", inMethod("ldarg i ldc.i4 «31¦63» ldarg i and shr.un pop")},
        {"CountMaskedBeforeAConversion", "shift-count",
         inMethod("ldarg l ldarg l ldc.i8 63 «and¦or» conv.i4 shl pop")},
        {"CountFromTwoPaths", "shift-count",
         inMethod("ldarg i ldc.i4 1 ldarg i brtrue out pop ldc.i4 «7¦70» out: shl pop")},
        {"CountChangedInALoop", "shift-count",
         inMethod("ldc.i4 1 again: dup dup shl pop «¦ldc.i4 1 add» ldarg i brtrue again pop")},
        {"Sum", "mixed-integers", inMethod("ldarg n ldarg i «conv.i¦» add pop")},
        {"Comparison", "mixed-integers", inMethod("ldarg v ldlen «conv.i4¦» ldarg i blt out out:")},
        {"Store", "mixed-integers", inMethod("ldarg i «conv.u8¦» starg l")},
        {"Merge", "mixed-integers",
         inMethod("ldarg n ldarg i brtrue out pop ldc.i4 0 «conv.i¦» out: pop")},
        {"ReadFirst", "unwritten-local", inMethod(".locals «init¦» (int32 x) ldloc x pop")},
        {"WrittenOnOnePath", "unwritten-local", inMethod(R"(
            .locals (int32 x) ldarg i brtrue other ldarg i stloc x br out
            other: «ldarg i stloc x¦» out: ldloc x pop)")},
        {"WrittenLaterInALoop", "unwritten-local", inMethod(R"(
            .locals (int32 x) «br write¦» read: ldloc x pop write: ldarg i stloc x ldarg i
              brtrue read)")},
        {"WrittenInTheTry", "unwritten-local", inMethod(R"(
            .locals (int32 x) «ldarg i stloc x¦»
            .try { ldarg i stloc x leave out } fault { ldloc x pop endfinally } out: ldloc x pop)")},
        {"AddressEscapes", "unwritten-local",
         inMethod(".locals (int32 x) ldloca x «dup initobj int32¦» starg r")},
        {"AddressChosenOnTwoPaths", "unwritten-local", inMethod(R"(
            .locals (int32 x, int32 y) ldloca x ldarg i brtrue out pop ldloca «x¦y»
            out: ldarg i stind.i4 ldloc x pop)")},
        {"WrittenInPart", "unwritten-local",
         inMethod(".locals (int32 x) ldloca x ldarg i stind.«i4¦i1» ldloc x pop")},
        {"Constructed", "unwritten-local",
         inMethod(
             ".locals (valuetype S t) ldloca t call instance void S::«.ctor¦Run»() ldloc t pop")},
        {"WrittenFieldByField", "unwritten-local", inMethod(R"(
            .locals (valuetype S t) ldloca t ldarg i stfld int32 S::x
            ldloca t ldarg i stfld int32 S::«y¦x» ldloc t pop)")},
        {"FieldReadAlone", "unwritten-local", inMethod(R"(
            .locals (valuetype S t) ldloca t ldarg i stfld int32 S::x
            ldloca t ldfld int32 S::«x¦y» pop)")},
        {"StoreOutsideTheInitializer", "initonly-write", R"(
            .class D { .field static initonly valuetype S fixed
            .method static void «.cctor¦F»() {
            ldsfld valuetype S D::fixed stsfld valuetype S D::fixed ret } })"},
        {"StoreThroughItsAddress", "initonly-write", R"(
            .class D { .field static initonly valuetype S fixed
            .method static void F() { ldsflda valuetype S D::fixed ldflda int32 S::x
            «ldind.i4 pop¦ldc.i4 1 stind.i4» ret } })"},
        {"ReturnedAddress", "frame-escape", R"(
            .method static int32& M(valuetype S&, valuetype S) {
            «ldarg 0¦ldarga 1» ldflda int32 S::y ret })"},
        {"ReturnedThroughALocal", "frame-escape", R"(
            .method static int32& M(int32& r) { .locals init (int32& kept, int32 x) br store
            out: ldloc kept ret
            store: «ldarg r¦ldloca x» stloc kept br out })"},
        {"ReturnedThroughACall", "frame-escape", R"(
            .method static int32& M(int32& r, int32 i) {
            «ldarg r¦ldarga i» ldarg i call int32& M(int32&, int32) ret })"},
        {"TailCallOnALocal", "frame-escape",
         inMethod("ldarga s «¦tail.» call instance void S::Run()")},
        {"TailCallWithLocalloc", "frame-escape",
         inMethod("ldc.i4 16 conv.i «¦localloc» ldc.i4 8 conv.i add tail. call void A::Id<native "
                  "int>(!!0)")},
        {"BoolArgument", "bool-constant", inMethod("ldc.i4 «1¦2» call void A::Id<bool>(!!0)")},
        {"BoolFromTwoPaths", "bool-constant",
         inMethod(
             ".locals init (bool) ldc.i4 0 ldarg i brtrue out pop ldc.i4 «1¦-1» out: stloc 0")},
        {"BoolThroughAByRef", "bool-constant",
         inMethod(".locals init («int8¦bool») ldloca 0 ldc.i4 5 stind.i1")},
        {"BoolElement", "bool-constant",
         inMethod("ldc.i4 1 newarr «uint8¦bool» ldarg i ldc.i4 5 stelem.i1")},
        {"WideLoad", "wide-access", inMethod("ldarg r ldind.«i2¦i8» pop")},
        {"WideStoreIntoAField", "wide-access",
         inMethod("ldarga s «¦ldflda int32 S::y» ldarg l stind.i8")},
        {"WideObject", "wide-access", inMethod("ldarga «l¦i» ldobj S pop")},
        {"DeclaredSize", "wide-access", R"(
            .class sequential sealed D extends [mscorlib]System.ValueType { .size «8¦7» .field int32 x «.field int32 y¦» }
            .method static int64 M(valuetype D&) { ldarg 0 ldind.i8 ret })"},
        {"ByRefPassedAsAWiderOne", "wide-access",
         inMethod(".locals init («uint32¦int16») ldloca 0 starg r")},
        {"ReferenceReadAsANumber", "reference-pun", inMethod("ldarga «l¦o» ldind.i8 pop")},
        {"ReferenceReadAsASubclass", "reference-pun", inMethod("ldarga «b¦o» ldobj A pop")},
        {"UnionOfReferences", "reference-pun",
         ".class explicit D { .field [0] string x .field [0] «string¦class A» y }"},
        {"FloatReadAsAnInteger", "bit-pun", inMethod("ldarga «l¦f» ldind.i4 pop")},
        {"PaddingRead", "bit-pun", R"(
            .class sequential sealed D extends [mscorlib]System.ValueType { .field «int32¦int8» x .field int32 y }
            .method static int64 M(valuetype D&) { ldarg 0 ldind.i8 ret })"},
        {"UnionWithAFloat", "bit-pun",
         ".class explicit D { .field [0] int64 x .field [4] «int32¦float32» y }"},
        {"OffsetPastTheEnd", "raw-memory",
         inMethod("ldarga l ldc.i4 «4¦5» conv.i add ldind.i4 pop")},
        {"MaskedOffset", "raw-memory",
         inMethod("ldarga l conv.u ldarg i ldc.i4 7 «and¦or» conv.i add ldind.i1 pop")},
        {"PointerToWhatMayMove", "raw-memory",
         inMethod(".locals init (int32& «pinned¦» p) ldarg r stloc p ldloc p conv.u ldind.i4 pop")},
        {"UnwrittenStackMemory", "raw-memory",
         inMethod(".locals «init¦» (int32) ldc.i4 8 localloc ldind.i8 pop")},
        {"SpanLongerThanItsMemory", "raw-memory", inMethod(R"(
            .locals init (int32) ldc.i4 8 localloc ldc.i4 «2¦3»
            newobj instance void valuetype [mscorlib]System.Span`1<int32>::.ctor(void*, int32) pop)")},
        {"UnsafeAdd", "raw-memory", inMethod(R"(
            ldarga s call !!1& [mscorlib]Unsafe::As<valuetype S, int16>(!!0&) ldc.i4 «3¦4»
            call !!0& [mscorlib]Unsafe::Add<int16>(!!0&, int32) ldind.i2 pop)")},
        {"OverlappingBlocks", "raw-memory", inMethod("ldarga l ldarga «n¦l» ldc.i4 8 cpblk")},
        {"BlockTooLong", "raw-memory", inMethod("ldarga l ldc.i4 0 ldc.i4 «8¦9» initblk")},
        {"PointerOfAnotherSignature", "function-pointer", R"(
            .method static void F(«int32¦») { ret }
            .method static void M() { ldc.i4 0 ldftn void F(«int32¦») calli void(int32) ret })"},
        {"DelegateOfAnotherSignature", "function-pointer", R"(
            .method static void F(«int32¦») { ret }
            .method static void M() { ldnull ldftn void F(«int32¦»)
            newobj instance void class [mscorlib]System.Action`1<int32>::.ctor(object, native int) pop ret })"},
        {"FloatTooLarge", "float-range",
         inMethod("ldarg f ckfinite ldc.r8 «128.0¦129.0» rem conv.i1 pop")},
        {"FloatMayBeNan", "float-range",
         inMethod("ldarg f «ckfinite¦» ldc.r8 9.0 rem conv.i4 pop")},
        {"FloatMayBeNegative", "float-range", inMethod(R"(
            ldarg f ckfinite ldc.r8 9.0 rem «call float64 [mscorlib]System.Math::Abs(float64)¦» conv.u4 pop)")},
        {"WideInteger", "double-rounding",
         inMethod("ldarg l ldc.i8 «-2048¦-1024» and conv.r8 pop")},
        {"UnroundedLocal", "extra-precision",
         inMethod(".locals init (float32) ldarg f «conv.r4 conv.r8¦» stloc 0")},
        {"UnroundedSum", "extra-precision",
         inMethod(".locals init (float32) ldloc 0 ldloc 0 «¦conv.r8» add stloc 0")},
        {"WidthsFromTwoPaths", "extra-precision",
         inMethod("ldarg f ldarg i brtrue out conv.«r8¦r4» out: pop")},
        {"BitsOfAnyFloat", "nan-bits", inMethod(R"(
            ldarg f «ckfinite¦» call int64 [mscorlib]System.BitConverter::DoubleToInt64Bits(float64) pop)")},
        {"ArrayOfAnyLength", "allocation-size",
         inMethod("ldarg i «ldc.i4 31 rem¦» newarr int32 pop")},
        {"InitializerWithAnEffect", "early-initializer", R"(
            .class «¦beforefieldinit» D { .field static int32 x
            .method static void .cctor() { ldsfld int32 D::x stsfld int32 D::x ret } })"},
    };
}

} // namespace jitquake::il
