// Decodes instructions, and turns offsets into labels.
#include "generator/il/image/body_reader.h"

#include "generator/il/encoding.h"
#include "generator/il/image/junk.h"

#include <algorithm>
#include <set>

namespace jitquake::il::image {
namespace {

constexpr std::uint8_t longOpcodePrefix = 0xFE;
constexpr std::size_t wordSize = 4;

/// The runtime's own table ends with these, and has unused opcodes in the gaps before them.
constexpr std::uint8_t lastShortOpcode = 0xF7;
constexpr std::uint8_t lastLongOpcode = 0x25;

/// Null for an unused opcode, which has no operand. To the runtime, `no.` is one.
const OpInfo* readOpcode(Cursor& code) {
    // One-byte opcodes, then the others by their second byte.
    static const auto byEncoding = [] {
        std::array<const OpInfo*, 0x200> all{};
        for (const OpInfo& each : allOpcodes()) {
            all.at(each.encoding > 0xFF ? 0x100 + (each.encoding & 0xFF) : each.encoding) = &each;
        }
        return all;
    }();
    const auto first = code.read<std::uint8_t>();
    const bool isLong = first == longOpcodePrefix;
    const auto last = isLong ? code.read<std::uint8_t>() : first;
    if (last > (isLong ? lastLongOpcode : lastShortOpcode)) {
        throw FormatError("an opcode is reserved");
    }
    const OpInfo* found = byEncoding[isLong ? 0x100 + last : last];
    return found == &info(Op::No) ? nullptr : found;
}

/// The runtime goes by the lowest of the bits that it knows.
HandlerKind handlerKindOf(std::uint32_t flags) {
    for (const HandlerKind kind : {HandlerKind::Filter, HandlerKind::Finally, HandlerKind::Fault}) {
        if ((flags & indexOf(kind)) != 0) {
            return kind;
        }
    }
    return HandlerKind::Catch;
}

bool isToken(OperandKind kind) {
    using enum OperandKind;
    return kind == Method || kind == Field || kind == Type || kind == Token || kind == String ||
           kind == Signature;
}

class BodyReader {
  public:
    BodyReader(OpenImage& image, std::uint32_t address)
        : image_(image), address_(address), in_(image.file.at(address, "the body")) {}

    Body run() && {
        const FatHeader header = readHeader();
        body_.declaredMaxStack = header.maxStack;
        body_.zeroLocals = (header.flags & FatHeader::zeroLocals) != 0;
        if (rowOf(header.locals) != 0) {
            body_.locals = image_.signatures.locals(header.locals);
        }
        Cursor code(in_.take(header.codeSize), "the last instruction");
        image_.metadata.spend(header.codeSize);
        labels_.resize(std::size_t{header.codeSize} + 1);
        while (code.remaining() != 0) {
            readInstruction(code);
        }
        bool hasSection = (header.flags & FatHeader::hasSections) != 0;
        while (hasSection) {
            hasSection = readSection();
        }
        placeLabels();
        return std::move(body_);
    }

  private:
    FatHeader readHeader() {
        const auto format = in_.peek<std::uint8_t>() & tiny_header::formatMask;
        if (format == tiny_header::format) {
            return {.maxStack = tiny_header::maxStack,
                    .codeSize = std::uint32_t{in_.read<std::uint8_t>()} >> 2};
        }
        const auto header = in_.peek<FatHeader>();
        const std::size_t size = (header.flags >> FatHeader::sizeShift) * wordSize;
        if (format != FatHeader::format || size < sizeof header) {
            throw FormatError("the body has a malformed header");
        }
        in_.skip(size);
        return header;
    }

    Label labelAt(std::int64_t offset) {
        if (offset < 0 || offset >= std::ssize(labels_)) {
            throw FormatError("a branch or an exception region points outside the code");
        }
        std::optional<Label>& label = labels_[offset];
        if (!label) {
            label = body_.newLabel();
        }
        return *label;
    }

    Label target(const Cursor& end, std::int32_t distance) {
        return labelAt(static_cast<std::int64_t>(end.position()) + distance);
    }

    void readInstruction(Cursor& code) {
        const std::size_t offset = code.position();
        const OpInfo* form = readOpcode(code);
        if (form == nullptr) {
            addJunk(offset, Op::Pop);
            return;
        }
        const std::uint64_t bits = code.number(operandSize(form->operand));
        if (!isToken(form->operand)) {
            decoded_.emplace_back(offset,
                                  generalize(form->op, operandOf(form->operand, bits, code)));
        } else if (const auto named = unlessJunk([&] { return withToken(*form, bits); })) {
            decoded_.emplace_back(offset, *named);
        } else {
            // The scan rejects a prefix before any other instruction than its own.
            for (auto each = decoded_.rbegin();
                 each != decoded_.rend() && info(each->second.op).flow == Flow::Prefix; ++each) {
                each->second = Instruction(Op::Nop);
            }
            addJunk(offset, form->flow == Flow::Exit ? Op::Throw : Op::Pop);
        }
    }

    /// `consumer` takes the value of the invalid instruction that `placeLabels` puts before it.
    void addJunk(std::size_t offset, Op consumer) {
        junkOffsets_.insert(offset);
        decoded_.emplace_back(offset, Instruction(consumer));
    }

    Instruction withToken(const OpInfo& form, Token token) {
        Instruction instruction(form.op);
        OperandKind kind = form.operand;
        if (kind == OperandKind::Token) {
            instruction.token = image_.members.kindOf(token);
            kind = operandKindOf(instruction.token);
        }
        instruction.operand = handleOf(kind, token);
        return instruction;
    }

    std::uint32_t handleOf(OperandKind kind, Token token) {
        switch (kind) {
        case OperandKind::Method:
            return indexOf(image_.members.method(token));
        case OperandKind::Field:
            return indexOf(image_.members.field(token));
        case OperandKind::String:
            return indexOf(image_.members.string(token));
        case OperandKind::Signature:
            return indexOf(image_.signatures.callSite(token));
        default:
            return indexOf(image_.signatures.type(token));
        }
    }

    std::int64_t operandOf(OperandKind kind, std::uint64_t bits, Cursor& code) {
        switch (kind) {
        case OperandKind::Int8:
            return static_cast<std::int8_t>(bits);
        case OperandKind::Int32:
            return static_cast<std::int32_t>(bits);
        case OperandKind::Target8:
            return indexOf(target(code, static_cast<std::int8_t>(bits)));
        case OperandKind::Target32:
            return indexOf(target(code, static_cast<std::int32_t>(bits)));
        case OperandKind::Switch:
            return readSwitch(bits, code);
        default:
            return static_cast<std::int64_t>(bits);
        }
    }

    std::int64_t readSwitch(std::size_t count, Cursor& code) {
        Cursor distances(code.take(count * wordSize), "a switch");
        std::vector<Label> targets(count);
        std::ranges::generate(targets,
                              [&] { return target(code, distances.read<std::int32_t>()); });
        body_.switches.push_back(std::move(targets));
        return std::ssize(body_.switches) - 1;
    }

    /// Tells whether another section follows.
    bool readSection() {
        using namespace body_section;
        const std::size_t address = address_ + in_.position();
        const auto header = in_.skip(alignUp(address, wordSize) - address).read<std::uint32_t>();
        const bool fat = (header & isFat) != 0;
        const std::size_t size = header >> 8 & (fat ? 0xFFFFFF : 0xFF);
        image_.metadata.spend(headerSize + size);
        if ((header & holdsClauses) == 0) {
            in_.skip(std::max(size, headerSize) - headerSize);
        } else {
            // Rounding down also serves the compilers that leave the header out of the size.
            const ClauseLayout& layout = fat ? fatClause : smallClause;
            for (std::size_t count = size / layout.size; count > 0; --count) {
                Clause clause{};
                std::ranges::transform(layout.widths, clause.begin(),
                                       [&](std::size_t width) { return in_.number(width); });
                body_.regions.push_back(regionOf(clause));
            }
        }
        return (header & hasMore) != 0;
    }

    ExceptionRegion regionOf(const body_section::Clause& clause) {
        const auto [kind, tryStart, tryLength, handlerStart, handlerLength, classOrFilter] = clause;
        ExceptionRegion region{handlerKindOf(kind), labelAt(tryStart),
                               labelAt(std::int64_t{tryStart} + tryLength), labelAt(handlerStart),
                               labelAt(std::int64_t{handlerStart} + handlerLength)};
        if (region.kind == HandlerKind::Catch) {
            const auto caught =
                unlessJunk([this, token = classOrFilter] { return image_.signatures.type(token); });
            region.caught = caught ? *caught : image_.signatures.objectClass();
            if (!caught) {
                junkOffsets_.insert(handlerStart);
            }
        } else if (region.kind == HandlerKind::Filter) {
            region.filterStart = labelAt(classOrFilter);
        }
        return region;
    }

    void placeLabels() {
        body_.code.reserve(decoded_.size() + body_.labelCount + junkOffsets_.size());
        std::uint32_t placed = 0;
        const auto place = [&](const std::optional<Label>& label) {
            if (label) {
                body_.code.emplace_back(Op::Label, *label);
                ++placed;
            }
        };
        for (const auto& [offset, instruction] : decoded_) {
            place(labels_[offset]);
            if (junkOffsets_.contains(offset)) {
                body_.code.push_back(invalidIfReached());
            }
            body_.code.push_back(instruction);
        }
        place(labels_.back());
        if (placed != body_.labelCount) {
            throw FormatError("a branch or an exception region points into an instruction");
        }
    }

    OpenImage& image_;
    std::uint32_t address_;
    Cursor in_;
    Body body_;
    std::vector<std::pair<std::size_t, Instruction>> decoded_;
    std::vector<std::optional<Label>> labels_; ///< By offset.
    std::set<std::size_t> junkOffsets_;
};

} // namespace

Body readBody(OpenImage& image, std::uint32_t address) {
    auto body = unlessJunk([&] { return BodyReader(image, address).run(); });
    return body && !body->code.empty() ? std::move(*body) : invalidBody();
}

} // namespace jitquake::il::image
