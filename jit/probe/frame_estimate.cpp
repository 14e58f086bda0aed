#include "jit/probe/frame_estimate.h"

#include <algorithm>
#include <map>

namespace jitquake::jit::probe {
namespace {

using Sizes = std::vector<std::uint64_t>;

constexpr std::uint64_t slotBytes = sizeof(void*);
constexpr std::uint64_t largestStruct = 1ULL << 32;
/// Anything up to two registers is promoted as a rule.
constexpr std::uint64_t largestScalar = 2 * slotBytes;
constexpr std::uint64_t largestFrameworkStruct = 256;
/// The signatures are not yet validated, and a struct that contains itself has no end.
constexpr int deepestNesting = 64;

enum Element : std::uint8_t {
    Pointer = 0x0F,
    ByRef = 0x10,
    ValueType = 0x11,
    Class = 0x12,
    ClassVariable = 0x13,
    Array = 0x14,
    Instance = 0x15,
    FunctionPointer = 0x1B,
    Vector = 0x1D,
    MethodVariable = 0x1E,
    RequiredModifier = 0x1F,
    OptionalModifier = 0x20,
    Sentinel = 0x41,
    Pinned = 0x45,
};

class Cursor {
  public:
    explicit Cursor(Blob blob) : rest_(blob) {}

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }

    std::uint32_t byte() {
        if (atEnd()) {
            return 0;
        }
        const std::uint8_t first = rest_.front();
        rest_ = rest_.subspan(1);
        return first;
    }

    std::uint32_t number() {
        const std::uint32_t first = byte();
        if (first < 0x80) {
            return first;
        }
        std::uint32_t value = first & 0x3F;
        for (int left = first < 0xC0 ? 1 : 3; left > 0; --left) {
            value = value << 8 | byte();
        }
        return value;
    }

    Token typeToken() {
        constexpr std::array<Token, 4> tables{0x02000000, 0x01000000, 0x1B000000, 0};
        const std::uint32_t coded = number();
        return tables[coded & 3] | coded >> 2;
    }

    void skipNumbers() {
        for (std::uint32_t left = number(); left > 0 && !atEnd(); --left) {
            number();
        }
    }

  private:
    Blob rest_;
};

struct Context {
    Sizes classArguments;
    Sizes methodArguments;
    int depth = 0;

    [[nodiscard]] static std::uint64_t at(const Sizes& sizes, std::uint32_t index) {
        return index < sizes.size() ? sizes[index] : slotBytes;
    }
};

class Sizer {
  public:
    Sizer(const Clr& clr, ModuleId module, const Metadata& metadata)
        : clr_(clr), module_(module), metadata_(metadata) {}

    /// Of the signature of a method, or of its locals.
    std::uint64_t structBytes(Cursor& cursor, const Context& context) {
        constexpr std::uint32_t generic = 0x10;
        constexpr std::uint32_t locals = 0x07;
        const std::uint32_t convention = cursor.byte();
        if ((convention & generic) != 0) {
            cursor.number();
        }
        std::uint64_t total = 0;
        for (std::uint32_t left = cursor.number() + (convention == locals ? 0 : 1);
             left > 0 && !cursor.atEnd(); --left) {
            const std::uint64_t size = typeBytes(cursor, context);
            total += size > largestScalar ? size : 0;
        }
        return total;
    }

  private:
    std::uint64_t typeBytes(Cursor& cursor, const Context& context) {
        switch (cursor.byte()) {
        case ValueType:
            return clr_.valueBytes(clr_.loadClass(module_, cursor.typeToken()));
        case Instance:
            return instanceBytes(cursor, context);
        case ClassVariable:
            return Context::at(context.classArguments, cursor.number());
        case MethodVariable:
            return Context::at(context.methodArguments, cursor.number());
        case RequiredModifier:
        case OptionalModifier:
            cursor.typeToken();
            return typeBytes(cursor, context);
        case Sentinel:
        case Pinned:
            return typeBytes(cursor, context);
        case Class:
            cursor.typeToken();
            break;
        case Pointer:
        case ByRef:
        case Vector:
            typeBytes(cursor, context);
            break;
        case Array:
            typeBytes(cursor, context);
            cursor.number();
            cursor.skipNumbers();
            cursor.skipNumbers();
            break;
        case FunctionPointer:
            structBytes(cursor, context);
            break;
        default:
            break;
        }
        return slotBytes;
    }

    std::uint64_t instanceBytes(Cursor& cursor, const Context& context) {
        const bool isValueType = cursor.byte() == ValueType;
        const Token definition = cursor.typeToken();
        Context inner{.depth = context.depth + 1};
        for (std::uint32_t left = cursor.number(); left > 0 && !cursor.atEnd(); --left) {
            inner.classArguments.push_back(typeBytes(cursor, context));
        }
        if (!isValueType || inner.depth > deepestNesting) {
            return slotBytes;
        }
        const auto [known, isNew] =
            instances_.try_emplace({definition, inner.classArguments}, slotBytes);
        if (isNew) {
            known->second = std::min(fieldBytes(definition, inner), largestStruct);
        }
        return known->second;
    }

    std::uint64_t fieldBytes(Token definition, const Context& context) {
        constexpr Token typeDefTable = 0x02;
        std::uint64_t total = 0;
        if (definition >> 24 != typeDefTable) {
            // Another assembly's fields are out of reach. Tuples and the like hold each argument.
            for (const std::uint64_t size : context.classArguments) {
                total += size;
            }
            return total;
        }
        for (const Blob signature : metadata_.instanceFieldSignatures(definition)) {
            Cursor field(signature);
            field.byte();
            total += typeBytes(field, context);
        }
        return std::max<std::uint64_t>(total, metadata_.declaredSize(definition));
    }

    const Clr& clr_;
    ModuleId module_;
    const Metadata& metadata_;
    std::map<std::pair<Token, Sizes>, std::uint64_t> instances_;
};

Sizes sizesOf(const Clr& clr, const std::vector<ClassId>& classes) {
    Sizes sizes;
    for (const ClassId id : classes) {
        sizes.push_back(clr.valueBytes(id));
    }
    return sizes;
}

} // namespace

std::uint64_t structBytesOf(const Clr& clr, const FunctionInfo& method) {
    const Context context{sizesOf(clr, clr.parts(method.owner)),
                          sizesOf(clr, method.typeArguments)};
    // The framework's own structs are small, and its metadata is dear to open.
    const auto isLarge = [](std::uint64_t size) { return size > largestFrameworkStruct; };
    if (std::ranges::none_of(context.classArguments, isLarge) &&
        std::ranges::none_of(context.methodArguments, isLarge) &&
        isFrameworkFile(clr.fileName(method.module))) {
        return 0;
    }
    const Metadata metadata = clr.metadata(method.module);
    Sizer sizer(clr, method.module, metadata);
    Cursor signature(metadata.methodSignature(method.token));
    Cursor locals(metadata.standaloneSignature(clr.body(method).locals));
    return sizer.structBytes(signature, context) + sizer.structBytes(locals, context);
}

} // namespace jitquake::jit::probe
