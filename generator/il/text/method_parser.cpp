// A method's head, and the directives among its code that are about the method.
#include "generator/il/text/method_parser.h"

#include "generator/il/text/annotation_parser.h"
#include "generator/il/text/body_parser.h"
#include "generator/il/text/marshalling_parser.h"
#include "generator/il/text/reference_parser.h"
#include "generator/il/text/security_flag.h"
#include "generator/il/text/value_parser.h"

#include <map>

namespace jitquake::il::text {
namespace {

constexpr std::size_t maxParameters = 0xFFFF;
/// The kinds of code other than IL, `forwardref` and `internalcall`.
constexpr std::uint16_t implementedElsewhere = 0x1017;

class MethodParser {
  public:
    MethodParser(Parsing& in, ClassId owner) : in_(in), cursor_(in.cursor), owner_(owner) {}

    void parse() {
        in_.types.declare(in_.types.methodNames, [&] {
            parseHead();
            return method_.genericParameters;
        });
        id_ = in_.symbols.defineMethod(owner_, method_, namePlace_);
        method_.name = in_.module.methods[id_].name;
        method_.body = parseBody(in_, method_, [&] { return acceptDirective(); });
        in_.types.methodNames = GenericNames();
        finish();
        in_.module.methods[id_] = std::move(method_);
    }

  private:
    void parseImport() {
        if (cursor_.at(Lexeme::String)) {
            NativeImport import{in_.symbols.externalScope(cursor_.string(), true)};
            namesEntryPoint_ = cursor_.accept("as");
            import.entryPoint = namesEntryPoint_ ? cursor_.string() : "";
            import.flags = static_cast<std::uint16_t>(cursor_.flags(keywords::importFlags));
            method_.import = std::move(import);
        }
        cursor_.expect(")");
    }

    void parseFlags() {
        std::uint32_t flags = cursor_.flags(keywords::methodFlags);
        if (cursor_.accept("pinvokeimpl(")) {
            parseImport();
            flags = cursor_.flags(keywords::methodFlags, flags | implied::methodHasImport);
        }
        method_.flags = static_cast<std::uint16_t>(flags);
        method_.flags |= owner_ == globalClass ? method_flag::isStatic : 0;
    }

    TypeId parseParameter(std::size_t position) {
        if (position > maxParameters) {
            cursor_.fail("a method can have at most 65535 parameters");
        }
        Parameter row{.position = static_cast<std::uint16_t>(position)};
        row.flags = static_cast<std::uint16_t>(cursor_.flags(keywords::parameterFlags));
        if (const auto flagsLessOne = cursor_.acceptIndex<std::uint16_t>()) {
            row.flags = *flagsLessOne + 1;
        }
        const TypeId type = in_.types.type();
        row.marshalling = parseMarshalling(cursor_);
        row.flags |= row.marshalling.empty() ? 0 : implied::parameterHasMarshalling;
        if (position != 0 && cursor_.at(Lexeme::Name)) {
            row.name = cursor_.name("a parameter name");
        }
        if (row.flags != 0 || !row.name.empty()) {
            method_.parameters.push_back(std::move(row));
        }
        return type;
    }

    void parseHead() {
        method_ = {.owner = owner_};
        Signature& signature = method_.signature;
        parseFlags();
        const std::size_t conventionPlace = cursor_.position();
        signature.convention = in_.types.convention();
        if ((method_.flags & method_flag::isStatic) == 0) {
            signature.convention |= convention::hasThis;
        } else if (signature.hasThis()) {
            cursor_.failAt(conventionPlace, "a static or global method cannot be 'instance'");
        }
        signature.result = parseParameter(0);
        namePlace_ = cursor_.position();
        method_.name = cursor_.name("a method name");
        method_.genericParameters = in_.types.genericParameters();
        signature.genericArity = static_cast<std::uint32_t>(method_.genericParameters.size());
        cursor_.expect("(");
        cursor_.listUpTo(")", [&] {
            if (!cursor_.accept("...")) {
                signature.parameters.push_back(parseParameter(signature.parameters.size() + 1));
            }
        });
        method_.implFlags = static_cast<std::uint16_t>(cursor_.flags(keywords::implFlags));
    }

    void parseParameterDirective() {
        cursor_.expect("[");
        Parameter& row = rows_[cursor_.integer(0, std::ssize(method_.signature.parameters))];
        cursor_.expect("]");
        if (cursor_.at("=")) {
            row.constant = parseInitializer(cursor_);
        }
        append(row.attributes, parseAttributes(in_));
    }

    void parseOverride() {
        const MethodRefId declaration = cursor_.accept("method")
                                            ? parseMethodRef(in_)
                                            : referTo(in_, parseMethodName(in_), method_.signature);
        const MethodRefId self =
            in_.module.methodRefs.intern({id_, in_.module.types.named(owner_)});
        in_.module.classes[owner_].overrides.push_back({declaration, self});
    }

    bool acceptDirective() {
        if (cursor_.at(".entrypoint")) {
            if (in_.module.entryPoint.value_or(id_) != id_) {
                cursor_.fail("another method is already the entry point");
            }
            cursor_.advance();
            in_.module.entryPoint = id_;
        } else if (cursor_.accept(".override")) {
            parseOverride();
        } else if (cursor_.accept(".data")) {
            parseData(in_);
        } else if (cursor_.at(".param") && cursor_.following().text == "[") {
            cursor_.advance();
            parseParameterDirective();
        } else {
            return acceptAnnotation(in_, method_.attributes, method_.security) ||
                   acceptGenericAttributes(in_, in_.types.methodNames, method_.genericParameters);
        }
        return true;
    }

    /// Merges what the head and the directives say of each parameter.
    void finishParameters() {
        for (Parameter& declared : std::exchange(method_.parameters, {})) {
            Parameter& row = rows_[declared.position];
            declared.constant = std::move(row.constant);
            declared.attributes = std::move(row.attributes);
            row = std::move(declared);
        }
        for (auto& [position, row] : rows_) {
            row.position = static_cast<std::uint16_t>(position);
            row.flags |= row.constant ? implied::parameterHasConstant : 0;
            method_.parameters.push_back(std::move(row));
        }
    }

    /// Adds what assemblers let people leave out.
    void finish() {
        finishParameters();
        if (method_.name == ".ctor" || method_.name == ".cctor") {
            method_.flags |= method_flag::specialName | method_flag::runtimeSpecialName;
        }
        method_.flags |=
            bitIf(impliesSecurityFlag(in_.module, method_), implied::methodHasSecurity);
        if (method_.import && !namesEntryPoint_) {
            method_.import->entryPoint = method_.name;
        }
        // An attribute, such as UnsafeAccessor, may have the runtime supply the code.
        const bool needsCode =
            (method_.flags & (method_flag::isAbstract | implied::methodHasImport)) == 0 &&
            (method_.implFlags & implementedElsewhere) == 0 && method_.attributes.empty();
        if (!method_.body && needsCode && method_.signature.result == voidType) {
            method_.body = Body{.code = {Instruction(Op::Ret)}};
        }
    }

    Parsing& in_;
    Cursor& cursor_;
    ClassId owner_;
    Method method_;
    MethodId id_{};
    std::size_t namePlace_ = 0;
    bool namesEntryPoint_ = false;
    std::map<std::int64_t, Parameter> rows_;
};

} // namespace

void parseMethod(Parsing& in, ClassId owner) { MethodParser(in, owner).parse(); }

} // namespace jitquake::il::text
