#include "generator/intrinsics.h"

#include "generator/edit/framework.h"
#include "generator/generate.h"
#include "generator/numbers.h"

#include <fmt/format.h>

namespace jitquake::generator {
namespace {

using namespace il;
using Operand = Intrinsics::Operand;

constexpr std::string_view assembly = "System.Runtime.Intrinsics";
constexpr std::array vectorWidths{128, 256, 512};

/// Parts of the names of functions that leave some of their result open, or reach outside it.
constexpr std::array<std::string_view, 9> unspecified{
    "Unsafe", "Native", "Estimate", "Reciprocal", "CpuId", "Load", "Gather", "DivRem", "Align"};
/// How the names begin of those that do not show which NaN a float is, and convert none to an
/// integer. The JIT may swap operands or fold them, and with that pick another NaN.
constexpr std::array<std::string_view, 27> blindToNan{
    "Add",       "Subtract", "Multiply", "Divide",     "Sqrt",        "Negate",     "Abs",
    "Floor",     "Ceiling",  "Round",    "Truncate",   "Horizontal",  "Unpack",     "Permute2",
    "Broadcast", "Create",   "Move",     "GetElement", "WithElement", "ToScalar",   "GetLower",
    "GetUpper",  "With",     "Equals",   "Compare",    "LessThan",    "GreaterThan"};

bool isWellDefined(const Intrinsics::Function& function) {
    const std::string& name = function.name;
    const bool takesFloats = std::ranges::any_of(function.parameters, isFloat, &Operand::element);
    // Floats made of any bits could be signalling NaNs.
    const bool isOfFloats =
        takesFloats || (isFloat(function.result.element) && !name.starts_with("ConvertTo"));
    return std::ranges::none_of(unspecified, [&](auto part) { return name.contains(part); }) &&
           (!isOfFloats || (name != "MoveMask" && std::ranges::any_of(blindToNan, [&](auto start) {
                                return name.starts_with(start);
                            })));
}

std::optional<Operand> operandOf(const Module& module, TypeId spelled, TypeId typeArgument) {
    Operand operand{.element = spelled};
    if (const Type& type = module.types[spelled]; type.kind == TypeKind::Instance) {
        for (const int bits : vectorWidths) {
            if (module.classes[*type.classId()].name == fmt::format("Vector{}`1", bits)) {
                operand = {type.parts.front(), bits};
            }
        }
    }
    if (module.types[operand.element].kind == TypeKind::MethodVariable) {
        operand.element = typeArgument;
        operand.isGeneric = true;
    }
    // Older runtimes cannot make a vector of native integers.
    const bool isUsable =
        operand.vectorBits == 0
            ? isNumber(operand.element) || operand.element == boolType
            : isNumber(operand.element) && onStack(operand.element) != nativeIntType;
    return isUsable ? std::optional(operand) : std::nullopt;
}

void addFunction(Intrinsics& intrinsics, const Module& module, const Method& method,
                 std::optional<TypeId> typeArgument) {
    const auto read = [&](TypeId type) {
        return operandOf(module, type, typeArgument.value_or(voidType));
    };
    const auto result = read(method.signature.result);
    if (!result || method.signature.parameters.empty() || method.signature.parameters.size() > 8) {
        return;
    }
    Intrinsics::Function function{
        intrinsics.owners.size() - 1, method.name, *result, {}, typeArgument};
    for (const TypeId type : method.signature.parameters) {
        const auto parameter = read(type);
        if (!parameter || parameter->element == boolType) {
            return;
        }
        function.parameters.push_back(*parameter);
    }
    if (isWellDefined(function)) {
        // Scalar results are converted to whichever integer is wanted.
        const bool isScalarInteger = result->vectorBits == 0 && !isFloat(result->element);
        intrinsics.functions[{isScalarInteger ? int32Type : result->element, result->vectorBits}]
            .push_back(std::move(function));
    }
}

bool isPublic(const Class& type) {
    constexpr std::uint32_t visibility = 0x7;
    constexpr std::uint32_t nestedPublic = 0x2;
    return (type.flags & visibility) == (type.enclosing ? nestedPublic : class_flag::isPublic);
}

} // namespace

Signature Intrinsics::Function::signatureIn(Module& module) const {
    const auto spell = [&](const Operand& operand) {
        const TypeId element = operand.isGeneric ? module.types.methodVariable(0) : operand.element;
        return operand.vectorBits == 0 ? element : vectorType(module, operand.vectorBits, element);
    };
    Signature signature{.genericArity = typeArgument ? 1U : 0U, .result = spell(result)};
    std::ranges::transform(parameters, std::back_inserter(signature.parameters), spell);
    return signature;
}

Intrinsics Intrinsics::readFrom(const Module& coreLibrary) {
    Intrinsics found;
    for (const ClassId id : coreLibrary.definitions) {
        const Class& type = coreLibrary.classes[id];
        const Class& outer = coreLibrary.classes[type.enclosing.value_or(id)];
        const bool isX86 = outer.nameSpace == "System.Runtime.Intrinsics.X86";
        const bool isPortable =
            outer.nameSpace == assembly && std::ranges::any_of(vectorWidths, [&](int bits) {
                return type.name == fmt::format("Vector{}", bits);
            });
        if (!(isX86 || isPortable) || !isPublic(type) || !isPublic(outer) || outer.enclosing ||
            type.category == Category::Value) {
            continue;
        }
        found.owners.push_back(
            {outer.nameSpace + "." + outer.name, type.enclosing ? type.name : "", isX86});
        for (const MethodId each : type.methods) {
            const Method& method = coreLibrary.methods[each];
            constexpr std::uint16_t access = 0x7;
            if ((method.flags & access) != method_flag::isPublic || method.signature.hasThis()) {
                continue;
            }
            if (method.signature.genericArity == 0) {
                addFunction(found, coreLibrary, method, std::nullopt);
            }
            for (const Number& number : allNumbers()) {
                if (method.signature.genericArity == 1 && number.type != charType) {
                    addFunction(found, coreLibrary, method, number.type);
                }
            }
        }
    }
    return found;
}

TypeId Intrinsics::ownerIn(Module& module, std::size_t owner) const {
    const ClassId outer = frameworkClass(module, owners[owner].name, Category::Reference, assembly);
    const std::string& nested = owners[owner].nested;
    return module.types.named(nested.empty() ? outer : nestedFrameworkClass(module, outer, nested));
}

Module Intrinsics::supportQuery() const {
    Module module = emptyProgram();
    const TypeId console = module.types.named(
        frameworkClass(module, "System.Console", Category::Reference, "System.Console"));
    Body body;
    for (std::size_t owner = 0; owner < owners.size(); ++owner) {
        if (owners[owner].needsSupport) {
            body.code.emplace_back(Op::Call,
                                   frameworkMethod(module, ownerIn(module, owner),
                                                   "get_IsSupported", {.result = boolType}));
            body.code.emplace_back(Op::Call, frameworkMethod(module, console, "WriteLine",
                                                             {.parameters = {int32Type}}));
        }
    }
    body.code.emplace_back(Op::LdcI4, healthyExitCode);
    body.code.emplace_back(Op::Ret);
    module.entryPoint = module.define(module.definitions.back(),
                                      Method{.name = "Main",
                                             .signature = {.result = int32Type},
                                             .flags = method_flag::isPublic | method_flag::isStatic,
                                             .body = std::move(body)});
    return module;
}

void Intrinsics::keepSupported(std::string_view answer) {
    std::vector<bool> isSupported;
    for (const Owner& owner : owners) {
        isSupported.push_back(!owner.needsSupport || answer.starts_with("1\n"));
        answer.remove_prefix(owner.needsSupport ? std::min<std::size_t>(2, answer.size()) : 0);
    }
    for (auto& [result, list] : functions) {
        std::erase_if(list, [&](const Function& each) { return !isSupported[each.owner]; });
    }
    std::erase_if(functions, [](const auto& each) { return each.second.empty(); });
}

TypeId vectorType(Module& module, int bits, TypeId element) {
    const std::string name = fmt::format("{}.Vector{}`1", assembly, bits);
    return module.types.named(frameworkClass(module, name, Category::Value, assembly), {element});
}

TypeId vectorFunctions(Module& module, int bits) {
    const std::string name = fmt::format("{}.Vector{}", assembly, bits);
    return module.types.named(frameworkClass(module, name, Category::Reference, assembly));
}

} // namespace jitquake::generator
