// Examples of the rules about labels, prefixes and exception regions.
#include "tests/il/verify/cases.h"

namespace jitquake::il {

std::vector<Case> flowCases() {
    return {
        {"LabelPlacedTwice", "label", inMethod("br next next:"),
         [](Module& module) {
             std::vector<Instruction>& code = bodyOf(module).code;
             code.insert(code.begin(), Instruction(Op::Label, code.front().operand));
         }},
        {"LabelNotPlaced", "label", inMethod("br next next:"),
         [](Module& module) {
             Body& body = bodyOf(module);
             body.code.front() = {Op::Br, body.newLabel()};
         }},
        {"RegionLabelNotPlaced", "label",
         inMethod(".try { .try { leave out } finally { endfinally } } finally { endfinally } out:"),
         [](Module& module) {
             Body& body = bodyOf(module);
             body.regions.front().tryEnd = body.newLabel();
         }},
        {"LastInstruction", "falls-off-end",
         ".method static void M() { again: ldc.i4 0 «pop br¦brtrue» again }"},
        {"JumpToTheEnd", "falls-off-end", ".method static void M() { br end «end: ret¦ret end:» }"},
        {"EmptyBody", "falls-off-end", inMethod("nop"),
         [](Module& module) { bodyOf(module).code.clear(); }},
        {"LocalIndex", "variable-index", inMethod(".locals init (int32) ldloc «0¦1» pop")},
        {"ThisIsAnArgument", "variable-index",
         ".class D { .method «¦static» void M(int32) { ldarg 1 pop ret } }"},
        {"TailBeforeRet", "prefix", inMethod("ldarg a tail. call instance void A::Act() «¦nop»")},
        {"VolatileAccess", "prefix", inMethod("ldarg r volatile. «unaligned. 1 ldind.i4¦nop» pop")},
        {"RepeatedPrefix", "prefix", inMethod("ldarg r volatile. «¦volatile.» ldind.i4 pop")},
        {"Alignment", "prefix", inMethod("ldarg r unaligned. «2¦3» ldind.i4 pop")},
        {"ReadonlyAddress", "prefix",
         inMethod("ldarg v ldarg i readonly. «ldelema¦ldelem» int32 pop")},
        {"ConstrainedCall", "prefix",
         inMethod("ldarga s constrained. S «callvirt¦call» instance void I::Run()")},
        {"JumpPastAPrefix", "prefix",
         inMethod("ldarg r br «before¦after» before: volatile. after: ldind.i4 pop")},
        {"NoCheck", "prefix", inMethod("ldarg v ldarg i «¦no. 2» ldelem.i4 pop")},
        {"OuterRegionFirst", "region-shape",
         inMethod(".try { .try { leave out } finally { endfinally } } finally { endfinally } out:"),
         [](Module& module) {
             std::vector<ExceptionRegion>& regions = bodyOf(module).regions;
             std::swap(regions[0], regions[1]);
         }},
        {"EmptyTry", "region-shape",
         inMethod(".try { .try { leave out } finally { endfinally } } finally { endfinally } out:"),
         [](Module& module) {
             std::vector<ExceptionRegion>& regions = bodyOf(module).regions;
             regions[0].tryEnd = regions[0].tryStart;
         }},
        {"OverlappingTries", "region-shape", inMethod(R"(
            one: nop two: leave out h1: endfinally h2: endfinally out:
            .try two to h1 finally handler h1 to h2
            .try one to «h2¦h1» finally handler h2 to out)")},
        {"TryInAFilter", "region-shape", inMethod(R"(
            .try { leave out }
            filter { pop «¦.try { leave in } fault { endfinally }» in: ldc.i4 1 endfilter }
            { pop leave out } out:)")},
        {"JumpIntoATry", "region-entry", inMethod(R"(
            br «first¦second» .try { first: nop second: leave out } fault { endfinally } out:)")},
        {"JumpIntoAHandler", "region-entry",
         inMethod("«br out¦br inside» .try { leave out } finally { inside: endfinally } out:")},
        {"LeaveBackIntoTheOwnTry", "region-entry", inMethod(R"(
            .try { nop own: leave next } catch [mscorlib]System.Object { leave «own¦other» }
            next: .try { nop other: leave out } fault { endfinally } out:)")},
        {"BranchOutOfATry", "region-exit",
         inMethod(".try { «leave¦br» out } finally { endfinally } out:")},
        {"ReturnInATry", "region-exit",
         inMethod(".try { «leave out¦ret» } finally { endfinally } out:")},
        {"LeaveOutOfAFinally", "region-exit", inMethod(R"(
            .try { leave out }
            finally { .try { leave «in¦out» } fault { endfinally } in: endfinally } out:)")},
        {"RethrowInAFinally", "misplaced",
         inMethod(".try { leave out } «catch [mscorlib]System.Object¦finally» { rethrow } out:")},
        {"EndfinallyInACatch", "misplaced",
         inMethod(".try { leave out } «fault¦catch [mscorlib]System.Object» { endfinally } out:")},
        {"FilterWithoutItsEnd", "misplaced",
         inMethod(
             ".try { leave out } filter { «pop ldarg i endfilter¦throw» } { leave out } out:")},
        {"LocallocInAHandler", "misplaced", inMethod(R"(
            .try { «ldarg n localloc¦» leave out } finally { «¦ldarg n localloc» endfinally }
              out:)")},
        {"ArglistWithoutVarargs", "misplaced",
         ".method static «vararg¦» void M() { arglist pop ret }"},
    };
}

} // namespace jitquake::il
