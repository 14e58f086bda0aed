#include "harness/pump/growth.h"

#include "harness/text.h"

#include <fmt/format.h>

#include <cmath>

namespace jitquake::harness {

using Json = nlohmann::ordered_json;

// NOLINTBEGIN(readability-identifier-naming): the library looks for these names.
NLOHMANN_JSON_SERIALIZE_ENUM(Growth::Kind, {{Growth::Kind::Endless, "endless"},
                                            {Growth::Kind::Exponential, "exponential"},
                                            {Growth::Kind::Polynomial, "polynomial"}})
NLOHMANN_JSON_SERIALIZE_ENUM(Growth::Measure,
                             {{Growth::Measure::Time, "time"}, {Growth::Measure::Stack, "stack"}})
// NOLINTEND(readability-identifier-naming)

namespace {

const char* nameOfRate(Growth::Kind kind) {
    return kind == Growth::Kind::Polynomial ? "degree" : "factor";
}

double rounded(double value, double scale) { return std::round(value * scale) / scale; }

} // namespace

Json Growth::toJson() const {
    Json json{{"kind", kind}, {"measure", measure}};
    if (kind != Kind::Endless) {
        json[nameOfRate(kind)] = rounded(rate, 100);
    }
    json["pump"] = pump;
    for (const Point& point : points) {
        json["points"].push_back({{"n", point.n},
                                  {"instructions", point.instructions},
                                  {"seconds", rounded(point.seconds, 10'000)},
                                  {"memory_bytes", point.memoryBytes},
                                  {"stack_bytes", point.stackBytes},
                                  {"finished", point.hasFinished}});
    }
    return json;
}

Growth Growth::fromJson(const Json& json) {
    Growth growth{.kind = json.at("kind"), .measure = json.at("measure"), .pump = json.at("pump")};
    growth.rate = json.value(nameOfRate(growth.kind), 0.0);
    for (const Json& point : json.at("points")) {
        growth.points.push_back({point.at("n"), point.at("instructions"), point.at("seconds"),
                                 point.at("memory_bytes"), point.at("stack_bytes"),
                                 point.at("finished")});
    }
    return growth;
}

Growth Growth::withoutHang() const {
    Growth revised = *this;
    if (kind == Kind::Exponential && points.size() > 1 && !points.back().hasFinished) {
        revised.kind = Kind::Polynomial;
        revised.rate = std::log(rate) * static_cast<double>(points.end()[-2].n);
    }
    return revised;
}

std::string Growth::summary() const {
    const std::string name = Json(measure);
    switch (kind) {
    case Kind::Exponential:
        return fmt::format("{} is exponential, times {:.2f} for each step of n", name, rate);
    case Kind::Polynomial:
        return fmt::format("{} is polynomial, of degree {:.1f}", name, rate);
    default:
        return "endless: it was never seen to finish, and with less code it is not slow at all";
    }
}

std::string Growth::table() const {
    std::string text = fmt::format("| n{} | Instructions | {} |\n|---|---|---|\n",
                                   pump.empty() ? "" : fmt::format(" ({})", pump),
                                   measure == Measure::Time ? "Time, memory" : "Stack");
    for (const Point& point : points) {
        text += fmt::format("| {} | {} | {}{} |\n", point.n, point.instructions,
                            point.hasFinished ? "" : "over ",
                            measure == Measure::Time ? fmt::format("{:.3f} s, {}", point.seconds,
                                                                   sizeText(point.memoryBytes))
                                                     : sizeText(point.stackBytes));
    }
    return text;
}

} // namespace jitquake::harness
