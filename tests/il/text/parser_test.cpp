// What the parser makes of the ways in which tools and people write IL.
#include "tests/il/text/support.h"

#include <boost/algorithm/string/replace.hpp>

namespace jitquake::il::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Parser, NamesStandForNumbers) {
    EXPECT_EQ(reprinted(R"(.class C<(class [x]I<!B>) A, B> {
                  .method !!U M<T, U>(!B first, !!T second) {
                    .locals (int32 x, int64 y)
                    ldarg second  ldloc.s y  { .locals (bool y) stloc y }  stloc y  ret } })"),
              reprinted(R"(.class C<(class [x]I<!1>) A, B> {
                  .method instance !!1 M<T, U>(!1 first, !!0 second) {
                    .locals (int32, int64, bool)
                    ldarg 2  ldloc.s 1  stloc 2  stloc 1  ret } })"));
}

TEST(Parser, OffsetsAndBracesStandForLabels) {
    const std::string labelled = reprinted(inMethod(
        "A: switch (A, B) B: leave.s D C: endfinally D: ret .try A to C fault handler C to D"));
    EXPECT_EQ(reprinted(inMethod(
                  "switch (-13, 0) leave.s 1 endfinally ret .try 0 to 15 fault handler 15 to 16")),
              labelled);
    EXPECT_EQ(
        reprinted(inMethod(".try { A: switch (A, B) B: leave.s D } fault { endfault } D: ret")),
        labelled);
}

TEST(Parser, KeepsEveryInstructionForm) {
    for (const OpInfo& each : allOpcodes()) {
        std::string line(each.mnemonic);
        switch (each.operand) {
        case OperandKind::None:
            break;
        case OperandKind::Float32:
        case OperandKind::Float64:
            line += " 0.1";
            break;
        case OperandKind::Target8:
        case OperandKind::Target32:
            line += " IL_0000";
            break;
        case OperandKind::Switch:
            line += " (IL_0000)";
            break;
        case OperandKind::Method:
            line += " instance void [x]A::B()";
            break;
        case OperandKind::Field:
            line += " int32 [x]A::b";
            break;
        case OperandKind::Type:
        case OperandKind::Token:
            line += " int32[]";
            break;
        case OperandKind::String:
            line += " \"text\"";
            break;
        case OperandKind::Signature:
            line += " void*(int32)";
            break;
        default:
            line += " 1";
        }
        EXPECT_THAT(reprinted(inMethod("IL_0000: " + line)), HasSubstr("  " + line + "\n"));
    }
}

TEST(Parser, ResolvesForwardReferencesToDefinitions) {
    const Module module = parse(inMethod("call void Later::F(valuetype Later)") +
                                ".class value Later { .method static void F(valuetype Later) {} }");
    const std::vector<MethodId> methods = module.definedMethods();
    const Instruction call = module.methods[methods.at(0)].body->code.at(0);
    EXPECT_EQ(module.methodRefs[call.as<MethodRefId>()].method, methods.at(1));
    EXPECT_EQ(module.classes[module.definitions.at(1)].category, Category::Value);
}

TEST(Parser, FillsInWhatAssemblersDo) {
    EXPECT_EQ(
        reprinted(R"(.assembly extern System.Runtime {}
                  .class C { .class public enum E {}
                    .method void .ctor(class [System.Runtime]System.String) {} })"),
        reprinted(R"(.assembly extern System.Runtime {} .assembly program {} .module program.dll
                  .class C extends [System.Runtime]System.Object {
                    .class nested public sealed E extends [System.Runtime]System.Enum {}
                    .method specialname rtspecialname instance void .ctor(string) { ret } })"));
}

TEST(Parser, MergesThePartsOfAClass) {
    EXPECT_EQ(reprinted(".class public A {} .class B {} .class A { .field int32 x }"),
              reprinted(".class public A { .field int32 x } .class B {}"));
}

TEST(Parser, IgnoresHowTheFileWasSaved) {
    using boost::algorithm::replace_all_copy;
    const std::string text = fixture("shapes.il");
    for (const std::string& variant :
         {"\xEF\xBB\xBF" + text, replace_all_copy(text, "\n", "\r\n"),
          replace_all_copy(text, "\n", "\r"), replace_all_copy(text, "  ", "\t"),
          replace_all_copy(text, "  ", "\xC2\xA0"), "// caf\xE9 in Latin-1\n" + text}) {
        EXPECT_EQ(reprinted(variant), reprinted(text));
    }
}

TEST(Parser, ReadsWhatDisassemblersPrint) {
    const Module module = parse(fixture("disassembled.il"));
    const std::string text = printModule(module);
    for (const char* expected :
         {".assembly extern retargetable System.Runtime as System.Runtime_1 { .ver 4:0:0:0",
          "Library.Table`2<- (class [System.Runtime]Key`1<!1>) K, byreflike V>",
          "One = float32(0x3F800000)", "bytearray (01 00 00 00 02 00 02 00 00 00 00 00)",
          "marshal({ 17 81 04 })", "marshal({ 2A 03 01 04 01 })", R"(pinvokeimpl("libc" as "read")",
          ".locals init (uint8& pinned V_0, !!0 V_1)", "ldloc.s 1", "!1>::'a$PST04000002'",
          "void* *(int32[0...,1...4], native uint) callback"}) {
        EXPECT_THAT(text, HasSubstr(expected));
    }
    const Class& table = module.classes[module.definitions.at(1)];
    EXPECT_EQ(table.interfaces.at(0).attributes.size(), 1);
    EXPECT_EQ(table.genericParameters.at(0).constraints.at(0).attributes.size(), 1);
    EXPECT_EQ(module.fields[table.fields.at(6)].name, "a");
    EXPECT_TRUE(survivesText(module));
}

TEST(Parser, EncodesArgumentsThatAreGivenInWords) {
    const Module module = parse(R"(.assembly a {
        .custom void [x]A::.ctor() = { int16[2](1 2) object(bool(true)) string(nullref) type([x]B/C)
                                       property enum class 'E' P = int8(3) }
        .permissionset demand = { class 'P' = { field bool F = bool(false) } } })");
    EXPECT_THAT(module.assembly->attributes.at(0).value,
                ElementsAre(1, 0, 2, 0, 0, 0, 1, 0, 2, 0, 2, 1, 0xFF, 6, 'B', '+', 'C', ',', ' ',
                            'x', 1, 0, 0x54, 0x55, 1, 'E', 1, 'P', 3));
    EXPECT_THAT(module.assembly->security.at(0).permissions,
                ElementsAre('.', 1, 1, 'P', 6, 1, 0x53, 2, 1, 'F', 0));
}

TEST(Parser, TakesResourcesFromTheFoldersAndNowhereElse) {
    const Workshop workshop;
    const std::array folders{workshop.folder() / "inner"};
    std::filesystem::create_directory(folders[0]);
    workshop.write("inner/near", {1, 2});
    workshop.write("far", {3});
    const auto withResource = [&](const std::string& name) {
        return parseModule(".mresource '" + name + "' {}", "t.il", folders);
    };
    EXPECT_THAT(withResource("near").resources.at(0).data, ElementsAre(1, 2));
    for (const std::string name : {"../far", "missing"}) {
        EXPECT_THAT(refusalOf([&] { withResource(name); }),
                    testing::HasSubstr("t.il:1:12: cannot read the resource's file '" + name));
    }
}

} // namespace
} // namespace jitquake::il::test
