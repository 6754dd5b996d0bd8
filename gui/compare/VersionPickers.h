#pragma once

#include "repair/examine/Versions.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace bindery::gui {

/// Two lists of versions, and a button that swaps them. Either may also be any path that the user picks.
class VersionPickers final : public QWidget
{
public:
    /// `onPicked` is called for the user's choices only.
    explicit VersionPickers(std::function<void()> onPicked);

    /// Keeps the choice as far as it is still on offer, and otherwise sets `preferred` against the store as it is now.
    void setVersions(std::vector<Version> versions, const std::string& preferred);
    /// An id that is not among the versions is taken for a path.
    void pick(const std::string& from, const std::string& to);
    void reset();

    /// "" while there is nothing to compare with.
    const std::string& from() const { return m_from; }
    const std::string& to() const { return m_to; }
    QString labelOf(const std::string& id) const;

private:
    void fill();
    void take(const QComboBox& list, std::string& side);

    std::function<void()> m_onPicked;
    QComboBox* m_fromList;
    QComboBox* m_toList;
    QLineEdit* m_filter;
    std::vector<Version> m_versions;
    std::vector<std::string> m_paths;
    std::string m_from;
    std::string m_to = currentVersion;
};

} // namespace bindery::gui
