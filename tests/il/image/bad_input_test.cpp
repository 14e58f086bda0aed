// Files that are no plain assembly, or are damaged, get an error that names the cause.
#include "generator/il/image/limits.h"
#include "generator/il/image/metadata_writer.h"
#include "generator/il/image/pe_reader.h"
#include "generator/il/image/pe_writer.h"
#include "generator/il/image/reader.h"
#include "generator/il/image/writer.h"
#include "tests/support/sample.h"
#include "tests/support/workshop.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace jitquake::il::test {
namespace {

using namespace image;
using testing::HasSubstr;

std::string refusalToRead(const Bytes& file) {
    return refusalOf([&] { readImage(file); });
}

/// Overwrites the first occurrence of a record.
template <Record T> void replace(Bytes& file, const T& from, const T& to) {
    Bytes pattern;
    put(pattern, from);
    const auto found = std::ranges::search(file, pattern);
    ASSERT_FALSE(found.empty());
    std::memcpy(&found.front(), &to, sizeof to);
}

TEST(BadInput, TextIsNoImage) {
    const Bytes text{'.', 'c', 'l', 'a', 's', 's'};
    EXPECT_FALSE(looksLikeImage(text));
    EXPECT_FALSE(looksLikeImage({}));
    EXPECT_THAT(refusalToRead(text), HasSubstr("not a .NET assembly"));
    EXPECT_THAT(refusalToRead({}), HasSubstr("empty"));
}

TEST(BadInput, TruncatedAnywhere) {
    Bytes file = writeImage(primitiveProgram());
    for (file.pop_back(); looksLikeImage(file); file.pop_back()) {
        ASSERT_THAT(refusalToRead(file), HasSubstr("truncated")) << file.size();
    }
    EXPECT_EQ(file.size(), 1);
}

TEST(BadInput, Native) {
    EXPECT_THAT(refusalToRead(readFile(dotnetRoot(10) / "dotnet")), HasSubstr("native binary"));
    Bytes file = writeImage(wideProgram(1));
    replace(file, Directory{fieldDataAddress(), sizeof(CliHeader)}, {});
    EXPECT_THAT(refusalToRead(file), HasSubstr("native binary"));
}

TEST(BadInput, LauncherAndBundle) {
    Bytes file{0x7F, 'E', 'L', 'F'};
    const std::size_t bundleOffset = file.size();
    put(file, std::array<std::uint64_t, 5>{0, 0x3820616AB902128B, 0x32A0D71402937B72,
                                           0x1833AEEFE6B9F513, 0xAE6AB324CE2D3BEE});
    EXPECT_THAT(refusalToRead(file), HasSubstr("launcher"));
    file[bundleOffset] = 1;
    EXPECT_THAT(refusalToRead(file), HasSubstr("single-file bundle"));
}

TEST(BadInput, MixedMode) {
    Bytes file = writeImage(primitiveProgram());
    const CliHeader pure = PeFile(file).cli();
    CliHeader mixed = pure;
    mixed.flags = 0;
    replace(file, pure, mixed);
    EXPECT_THAT(refusalToRead(file), HasSubstr("mixed-mode"));
}

TEST(BadInput, ReferenceOnly) {
    Sample sample;
    Module& module = sample.module;
    const ClassId marker = sample.frameworkClass("ReferenceAssemblyAttribute");
    module.classes[marker].nameSpace = "System.Runtime.CompilerServices";
    const MethodId constructor =
        module.methods.add({.owner = marker, .name = ".ctor", .isReference = true});
    module.assembly->attributes = {
        {module.methodRefs.intern({constructor, module.types.named(marker)})}};
    EXPECT_THAT(refusalToRead(writeImage(module)), HasSubstr("reference-only"));
}

/// An image made row by row, as the writer never would. It starts with the global class.
struct Handmade {
    Handmade() {
        metadata.add<Table::Module>({});
        addClass(1);
    }

    Token addClass(std::uint32_t firstField) {
        return metadata.add<Table::TypeDef>({0, 0, 0, nullToken, firstField, 1});
    }
    Token addField(std::string_view name, const Bytes& signature) {
        return metadata.add<Table::Field>({0, metadata.text(name), metadata.blob(signature)});
    }
    void addMethodWith(const Bytes& code) {
        parts.code = {static_cast<std::uint8_t>(code.size() << 2 | tiny_header::format)};
        append(parts.code, code);
        metadata.add<Table::MethodDef>(
            {codeAddress(parts), 0, 0, metadata.text("Broken"), metadata.blob(Bytes{0, 0, 1}), 1});
    }
    Bytes file() {
        parts.metadata = metadata.finish({});
        return writePeFile(parts);
    }

    MetadataWriter metadata;
    ImageParts parts;
};

const Bytes int32Field{signature_byte::field, 0x08};

TEST(BadInput, CodePastALimitIsNoJunkAndNamesItsMethod) {
    Bytes deepArray(maxNesting, indexOf(TypeKind::Vector));
    deepArray.push_back(indexOf(TypeKind::Int32));
    Handmade image;
    image.metadata.add<Table::TypeSpec>({image.metadata.blob(deepArray)});
    image.addMethodWith({0xD0, 0x01, 0x00, 0x00, 0x1B});
    EXPECT_THAT(refusalToRead(image.file()),
                testing::AllOf(HasSubstr("Broken"), HasSubstr("past the limit")));
}

TEST(BadInput, TypesThatContainThemselves) {
    Handmade nested;
    const Token inner = nested.addClass(1);
    nested.metadata.add<Table::NestedClass>({inner, inner});
    EXPECT_THAT(refusalToRead(nested.file()), HasSubstr("contains itself"));

    Handmade referred;
    referred.metadata.add<Table::TypeRef>({makeToken(Table::TypeRef, 1), 0, 0});
    referred.addField("f", {signature_byte::field, signature_byte::referenceType, 0x05});
    EXPECT_THAT(refusalToRead(referred.file()), HasSubstr("contains itself"));

    Handmade modified;
    modified.metadata.add<Table::TypeSpec>({modified.metadata.blob(Bytes{0x20, 0x06, 0x08})});
    modified.addField("f", {signature_byte::field, 0x20, 0x06, 0x08});
    EXPECT_THAT(refusalToRead(modified.file()), HasSubstr("contains itself"));
}

TEST(BadInput, ManyRowsThatShareAHugeName) {
    Handmade image;
    const std::string name(copyAllowance / 16, 'x');
    for (int i = 0; i < 100; ++i) {
        image.addField(name, int32Field);
    }
    EXPECT_THAT(refusalToRead(image.file()), HasSubstr("expands past the limit"));
}

TEST(OddInput, MembersListedThroughAPointerTable) {
    Handmade image;
    const ClassId second{rowOf(image.addClass(2)) - 1};
    const Token a = image.addField("a", int32Field);
    const Token b = image.addField("b", int32Field);
    image.metadata.add<Table::FieldPtr>({b});
    image.metadata.add<Table::FieldPtr>({a});
    const Module module = readImage(image.file());
    EXPECT_EQ(module.fields[module.classes[globalClass].fields.at(0)].name, "b");
    EXPECT_EQ(module.fields[module.classes[second].fields.at(0)].name, "a");
}

RC_GTEST_PROP(BadInput, CorruptionIsRefusedOrSurvivesARoundTrip, ()) {
    static const Bytes original = Workshop().compile("features.il");
    const auto place = rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, original.size()));
    Bytes file = original;
    for (int round = 0; round < 30; ++round) {
        const Bytes before = file;
        file[*place] = *rc::gen::arbitrary<std::uint8_t>();
        Bytes written;
        if (refusalOf([&] { written = writeImage(readImage(file)); }) == "accepted") {
            RC_ASSERT(writeImage(readImage(written)) == written);
        } else {
            file = before;
        }
    }
}

} // namespace
} // namespace jitquake::il::test
