#pragma once

#include "model/io/Paths.h"
#include "tests/support/Sandbox.h"

namespace bindery::test {

/// While it lives, Bindery keeps its checkpoints and search indexes here, so damage to them reaches no other test.
class OwnData : public Sandbox
{
public:
    OwnData() { qputenv("XDG_DATA_HOME", path().c_str()); }
    ~OwnData() { qputenv("XDG_DATA_HOME", m_earlier); }
    Q_DISABLE_COPY_MOVE(OwnData)

    bool holds(std::string_view text) const
    {
        return std::ranges::any_of(contents(), [&](const auto& file) { return file.second.contains(text); });
    }

    static constexpr std::string_view history = "bindery/history.sqlite";

private:
    QByteArray m_earlier = qgetenv("XDG_DATA_HOME");
};

} // namespace bindery::test
