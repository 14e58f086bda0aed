// How the cost of a fault grows with its program, and the measurements that show it.
#pragma once

#include <nlohmann/json.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace jitquake::harness {

struct Growth {
    enum class Kind : std::uint8_t { Endless, Exponential, Polynomial };
    enum class Measure : std::uint8_t { Time, Stack };

    struct Point {
        std::size_t n = 0;
        std::size_t instructions = 0;
        double seconds = 0;
        std::uint64_t memoryBytes = 0;
        std::uint64_t stackBytes = 0;
        bool hasFinished = true; ///< Otherwise it was cut off, or overflowed, at these figures.
    };

    Kind kind = Kind::Endless;
    Measure measure = Measure::Time;
    /// The degree of a polynomial, or what each step of `n` multiplies an exponential by.
    double rate = 0;
    std::string pump; ///< What `n` counts.
    std::vector<Point> points;

    [[nodiscard]] nlohmann::ordered_json toJson() const;
    static Growth fromJson(const nlohmann::ordered_json& json);

    /// For when the size at which an exponential would have hung has finished after all.
    [[nodiscard]] Growth withoutHang() const;

    /// As in `time is polynomial, of degree 2.0`.
    [[nodiscard]] std::string summary() const;
    /// The points, in Markdown.
    [[nodiscard]] std::string table() const;
};

} // namespace jitquake::harness
