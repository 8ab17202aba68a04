#pragma once

#include "core/engine/input.h"
#include "core/engine/ticks.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace arcade {

/// Every seat's input at every tick of a match. Only changes are kept, in the bytes that a replay
/// file holds.
class Tape
{
public:
    /// A place between two ticks. It stays valid while the tape grows.
    struct Cursor
    {
        /// Those of the tick just before.
        std::vector<Input> inputs;
        Ticks time{};
        Ticks lastChange{};
        std::size_t offset = 0;

        bool operator==(const Cursor &) const = default;
    };

    explicit Tape(int seatCount = 0) : m_end{std::vector<Input>(seatCount)} {}
    /// Empty unless the bytes are those of a tape of that length.
    static std::optional<Tape> fromBytes(std::string bytes, int seatCount, Ticks length);

    const std::string &bytes() const { return m_bytes; }
    Ticks length() const { return m_end.time; }
    Cursor begin() const { return {std::vector<Input>(m_end.inputs.size())}; }
    const Cursor &end() const { return m_end; }

    void append(std::span<const Input> inputs);
    /// Moves over one tick.
    void advance(Cursor &cursor) const;

    bool operator==(const Tape &) const = default;

private:
    /// Returns false, and leaves the cursor, unless a valid change follows that is due by `latest`.
    bool readChange(Cursor &cursor, Ticks latest) const;

    std::string m_bytes;
    Cursor m_end;
};

} // namespace arcade
