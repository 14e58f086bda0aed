// The grammar of method bodies.
#include "generator/il/text/body_parser.h"

#include "generator/il/encoding.h"
#include "generator/il/text/code_builder.h"
#include "generator/il/text/reference_parser.h"
#include "generator/il/text/value_parser.h"

#include <fmt/core.h>

#include <algorithm>

namespace jitquake::il::text {
namespace {

constexpr std::int64_t lastLocal = 0xFFFE;
constexpr TypeId undeclaredType{};

std::optional<Op> opcodeNamed(std::string_view mnemonic) {
    static const auto opcodes = [] {
        boost::unordered_flat_map<std::string_view, Op> all{
            {"brnull", Op::Brfalse},    {"brnull.s", Op::BrfalseS},  {"brzero", Op::Brfalse},
            {"brzero.s", Op::BrfalseS}, {"brinst", Op::Brtrue},      {"brinst.s", Op::BrtrueS},
            {"ldind.u8", Op::LdindI8},  {"ldelem.u8", Op::LdelemI8}, {"ldelem.any", Op::Ldelem},
            {"stelem.any", Op::Stelem}, {"ldc.i4.M1", Op::LdcI4M1},  {"endfault", Op::Endfinally}};
        for (const OpInfo& each : allOpcodes()) {
            all.emplace(each.mnemonic, each.op);
        }
        return all;
    }();
    const auto found = opcodes.find(mnemonic);
    return found == opcodes.end() ? std::nullopt : std::optional(found->second);
}

/// A name may be declared again in an inner block; the last index is the one in force.
using Variables = boost::unordered_flat_map<std::string, std::vector<std::int64_t>>;

class BodyParser {
  public:
    BodyParser(Parsing& in, const Method& method, const std::function<bool()>& acceptDirective)
        : in_(in), cursor_(in.cursor), acceptDirective_(acceptDirective), code_(in.cursor) {
        const bool hasImplicitThis = method.signature.hasThis() &&
                                     (method.signature.convention & convention::explicitThis) == 0;
        for (const Parameter& parameter : method.parameters) {
            arguments_[parameter.name] = {parameter.position - (hasImplicitThis ? 0 : 1)};
        }
    }

    std::optional<Body> parse() && {
        const std::size_t start = cursor_.position();
        parseBlock();
        const auto gap = std::ranges::find(body_.locals, undeclaredType);
        if (gap != body_.locals.end()) {
            cursor_.failAt(start, fmt::format("local {} of this method is not declared",
                                              gap - body_.locals.begin()));
        }
        code_.finish(body_);
        return code_.empty() ? std::nullopt : std::optional(std::move(body_));
    }

  private:
    using Range = std::pair<Label, Label>;

    void parseBlock() {
        const std::size_t outerCount = localNames_.size();
        cursor_.block([&] { parseStatement(); });
        for (; localNames_.size() > outerCount; localNames_.pop_back()) {
            locals_[localNames_.back()].pop_back();
        }
    }

    void parseStatement() {
        const std::size_t place = cursor_.position();
        if (const auto op = opcodeNamed(cursor_.token().text)) {
            cursor_.advance();
            parseInstruction(info(*op));
        } else if (cursor_.at(Lexeme::Name) && cursor_.following().text == ":") {
            code_.defineLabel(cursor_.name("a label"), place);
            cursor_.advance();
        } else if (cursor_.at("{")) {
            parseBlock();
        } else if (cursor_.accept(".try")) {
            parseTry();
        } else if (cursor_.accept(".locals")) {
            body_.zeroLocals |= cursor_.accept("init");
            cursor_.expect("(");
            cursor_.listUpTo(")", [&] { parseLocal(); });
        } else if (cursor_.accept(".maxstack")) {
            body_.declaredMaxStack = cursor_.integer<std::uint16_t>();
        } else if (cursor_.accept(".zeroinit")) {
            body_.zeroLocals = true;
        } else if (!acceptDirective_()) {
            cursor_.failExpecting("an instruction");
        }
    }

    void parseLocal() {
        const std::int64_t index =
            cursor_.acceptIndex<std::int32_t>().value_or(body_.locals.size());
        if (index < 0 || index > lastLocal) {
            cursor_.fail(fmt::format("a method can have at most {} locals", lastLocal + 1));
        }
        body_.locals.resize(std::max<std::size_t>(body_.locals.size(), index + 1), undeclaredType);
        body_.locals[index] = in_.types.type();
        if (cursor_.at(Lexeme::Name)) {
            locals_[localNames_.emplace_back(cursor_.name("the name of a local"))].push_back(index);
        }
    }

    /// A label, or a number of bytes from `origin`.
    Label parseTarget(std::int64_t origin) {
        const std::size_t place = cursor_.position();
        return cursor_.at(Lexeme::Number) ? code_.labelAt(origin + cursor_.bits(4), place)
                                          : code_.labelNamed(cursor_.name("a label"), place);
    }

    Range parseRange() {
        const bool isBlock = cursor_.at("{");
        const Label start = isBlock ? code_.labelHere() : parseTarget(0);
        if (isBlock) {
            parseBlock();
            return {start, code_.labelHere()};
        }
        cursor_.expect("to");
        return {start, parseTarget(0)};
    }

    void parseTry() {
        const auto [tryStart, tryEnd] = parseRange();
        const Keyword* clause = cursor_.acceptKeyword(keywords::handlers);
        if (clause == nullptr) {
            cursor_.failExpecting("'catch', 'filter', 'finally' or 'fault'");
        }
        for (; clause != nullptr; clause = cursor_.acceptKeyword(keywords::handlers)) {
            ExceptionRegion region{static_cast<HandlerKind>(clause->value), tryStart, tryEnd};
            if (region.kind == HandlerKind::Catch) {
                region.caught = in_.types.ownerType();
            } else if (region.kind == HandlerKind::Filter) {
                region.filterStart = cursor_.at("{") ? parseRange().first : parseTarget(0);
                cursor_.accept("catch"); // ILSpy heads a filter's handler so.
            }
            if (!cursor_.accept("handler") && !cursor_.at("{")) {
                cursor_.failExpecting("'{' or 'handler'");
            }
            std::tie(region.handlerStart, region.handlerEnd) = parseRange();
            body_.regions.push_back(region);
        }
    }

    std::int64_t parseVariable(const Variables& names, std::string_view what, std::size_t size) {
        const std::int64_t highest = (std::int64_t{1} << (8 * size)) - 1;
        if (cursor_.at(Lexeme::Number)) {
            return cursor_.integer(0, highest);
        }
        const std::size_t place = cursor_.position();
        const std::string name = cursor_.name("a name or a number");
        const auto found = names.find(name);
        if (found == names.end() || found->second.empty()) {
            cursor_.failAt(place, fmt::format("{} {} is not declared", what, cited(name)));
        }
        return found->second.back();
    }

    /// Offsets count from the end of the table, so its length must be known first.
    std::size_t countSwitchTargets() {
        const Token start = cursor_.token();
        std::size_t count = 0;
        for (; cursor_.at(Lexeme::Name) || cursor_.at(Lexeme::Number); ++count) {
            cursor_.advance();
            cursor_.accept(",");
        }
        cursor_.rewind(start);
        return count;
    }

    void parseSwitch(std::size_t size) {
        cursor_.expect("(");
        size += 4 * countSwitchTargets();
        code_.add(Instruction(Op::Switch, std::ssize(body_.switches)), size);
        std::vector<Label>& targets = body_.switches.emplace_back();
        cursor_.listUpTo(")", [&] { targets.push_back(parseTarget(code_.offset())); });
    }

    std::int64_t parseOperand(const OpInfo& form, std::int64_t end) {
        const std::size_t size = operandSize(form.operand);
        switch (form.operand) {
        case OperandKind::Int8:
        case OperandKind::Int32:
        case OperandKind::Int64:
            return cursor_.bits(size);
        case OperandKind::UInt8:
            return cursor_.integer<std::uint8_t>();
        case OperandKind::Float32:
        case OperandKind::Float64:
            return static_cast<std::int64_t>(parseFloatOperand(cursor_, size));
        case OperandKind::Argument8:
        case OperandKind::Argument16:
            return parseVariable(arguments_, "argument", size);
        case OperandKind::Local8:
        case OperandKind::Local16:
            return parseVariable(locals_, "local", size);
        case OperandKind::Target8:
        case OperandKind::Target32:
            return indexOf(parseTarget(end));
        case OperandKind::Method:
            return indexOf(parseMethodRef(in_, {.isInstance = form.op == Op::Callvirt}));
        case OperandKind::Field:
            return indexOf(parseFieldRef(in_));
        case OperandKind::Type:
            return indexOf(in_.types.typeSpec());
        case OperandKind::String:
            return indexOf(in_.module.strings.intern(cursor_.wideString()));
        case OperandKind::Signature:
            return indexOf(in_.types.callSite());
        default:
            return 0;
        }
    }

    void parseInstruction(const OpInfo& form) {
        const std::uint32_t size = (form.encoding > 0xFF ? 2 : 1) + operandSize(form.operand);
        if (form.operand == OperandKind::Switch) {
            parseSwitch(size);
        } else if (form.operand == OperandKind::Token) {
            code_.add(parseToken(in_), size);
        } else {
            code_.add(generalize(form.op, parseOperand(form, code_.offset() + size)), size);
        }
    }

    Parsing& in_;
    Cursor& cursor_;
    const std::function<bool()>& acceptDirective_;
    CodeBuilder code_;
    Body body_{.zeroLocals = false, .declaredMaxStack = defaultMaxStack};
    Variables arguments_;
    Variables locals_;
    std::vector<std::string> localNames_; ///< In the order of their declarations.
};

} // namespace

std::optional<Body> parseBody(Parsing& in, const Method& method,
                              const std::function<bool()>& acceptDirective) {
    return BodyParser(in, method, acceptDirective).parse();
}

} // namespace jitquake::il::text
