// Labels by name and by offset.
#include "generator/il/text/code_builder.h"

#include <fmt/core.h>

#include <algorithm>

namespace jitquake::il::text {

void CodeBuilder::add(const Instruction& instruction, std::size_t size) {
    code_.push_back(instruction);
    offsets_.push_back(offset() + static_cast<std::int64_t>(size));
}

void CodeBuilder::defineLabel(const std::string& name, std::size_t place) {
    if (!definitions_.emplace(name, code_.size()).second) {
        cursor_.failAt(place, fmt::format("label {} is declared twice", cited(name)));
    }
}

Label CodeBuilder::labelNamed(const std::string& name, std::size_t place) {
    const auto [entry, isNew] = labelsByName_.emplace(name, static_cast<Label>(targets_.size()));
    if (isNew) {
        targets_.push_back({.name = name, .place = place});
    }
    return entry->second;
}

Label CodeBuilder::labelAt(std::int64_t offset, std::size_t place) {
    const auto [entry, isNew] =
        labelsByOffset_.emplace(offset, static_cast<Label>(targets_.size()));
    if (isNew) {
        targets_.push_back({.offset = offset, .place = place});
    }
    return entry->second;
}

std::size_t CodeBuilder::resolve(const Target& target) const {
    if (target.name) {
        const auto found = definitions_.find(*target.name);
        if (found == definitions_.end()) {
            cursor_.failAt(target.place,
                           fmt::format("label {} is not declared", cited(*target.name)));
        }
        return found->second;
    }
    const auto found = std::ranges::lower_bound(offsets_, target.offset);
    if (found == offsets_.end() || *found != target.offset) {
        cursor_.failAt(target.place,
                       fmt::format("no instruction starts at offset {}", target.offset));
    }
    return found - offsets_.begin();
}

void CodeBuilder::finish(Body& body) const {
    std::vector<std::pair<std::size_t, Label>> places;
    places.reserve(targets_.size());
    for (const Target& target : targets_) {
        places.emplace_back(resolve(target), body.newLabel());
    }
    std::ranges::sort(places);
    body.code.reserve(code_.size() + places.size());
    auto next = places.begin();
    for (std::size_t index = 0; index <= code_.size(); ++index) {
        for (; next != places.end() && next->first == index; ++next) {
            body.code.emplace_back(Op::Label, next->second);
        }
        if (index < code_.size()) {
            body.code.push_back(code_[index]);
        }
    }
}

} // namespace jitquake::il::text
