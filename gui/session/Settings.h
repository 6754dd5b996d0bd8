#pragma once

#include "gui/common/Theme.h"
#include "model/store/Store.h"

#include <QSet>
#include <QSettings>

namespace bindery::gui {

struct RecentStore {
    /// As locationOf() gives it, since one folder may hold several stores.
    std::string location;
    std::string format;
    QString name;
};

/// What the window remembers between runs. A file that a newer Bindery wrote is neither read nor changed.
class Settings
{
public:
    static constexpr int formatVersion = 1;

    Settings();

    /// Newest first.
    std::vector<RecentStore> recentStores() const;
    void addRecentStore(const RecentStore& store);
    void clearRecentStores();

    /// As dismissalOf() gives them.
    QSet<QString> dismissals(const Store& store) const;
    void setDismissals(const Store& store, const QSet<QString>& dismissals);
    /// The start page leaves such a store out, although it lies in a usual place or has checkpoints.
    bool isUnlisted(const Store& store) const;
    void setUnlisted(const Store& store, bool isUnlisted);

    Appearance appearance() const;
    void setAppearance(Appearance appearance);
    /// Whether to take a checkpoint of each store on opening. Unset until the user has been asked.
    std::optional<bool> takesCheckpoints() const;
    void setTakesCheckpoints(bool takes);
    /// What the user last gave as the command that embeds a query. It never comes from a store.
    QString embeddingCommand() const;
    void setEmbeddingCommand(const QString& command);
    /// Geometry and splitter positions, by name.
    QByteArray layout(const QString& name) const;
    void setLayout(const QString& name, const QByteArray& state);

private:
    QVariant value(const QString& key) const;
    void setValue(const QString& key, const QVariant& value);

    QSettings m_file;
    bool m_isNewer;
};

} // namespace bindery::gui
