#include "gui/session/Settings.h"

#include "model/io/Hash.h"
#include "model/store/Formats.h"

namespace bindery::gui {
namespace {

QString keyFor(const char* group, const Store& store)
{
    return group + ('/' + QString::number(ContentHash::of(store.format + ' ' + locationOf(store)).low, 16));
}

} // namespace

Settings::Settings()
    : m_file(QSettings::IniFormat, QSettings::UserScope, "bindery", "bindery")
    , m_isNewer(m_file.value("version").toInt() > formatVersion)
{
}

QVariant Settings::value(const QString& key) const
{
    return m_isNewer ? QVariant() : m_file.value(key);
}

void Settings::setValue(const QString& key, const QVariant& value)
{
    if (m_isNewer)
        return;
    m_file.setValue("version", formatVersion);
    if (value.isValid())
        m_file.setValue(key, value);
    else
        m_file.remove(key);
}

// Each is stored as "format location name", with the last two percent-encoded.
std::vector<RecentStore> Settings::recentStores() const
{
    std::vector<RecentStore> stores;
    for (const auto& entry : value("recent").toStringList()) {
        if (const auto parts = entry.toLatin1().split(' '); parts.size() == 3)
            stores.push_back({percentDecoded(parts[1].toStdString()), parts[0].toStdString(),
                              escapedForDisplay(percentDecoded(parts[2].toStdString()))});
    }
    return stores;
}

void Settings::addRecentStore(const RecentStore& store)
{
    constexpr qsizetype most = 10;
    const auto encode = [](const RecentStore& entry) {
        return QString::fromLatin1(QByteArray::fromStdString(entry.format) + ' '
                                   + QByteArray::fromStdString(entry.location).toPercentEncoding("/") + ' '
                                   + entry.name.toUtf8().toPercentEncoding());
    };
    QStringList entries{encode(store)};
    for (const auto& earlier : recentStores()) {
        const bool isSame =
            earlier.location == store.location && findFormat(earlier.format) == findFormat(store.format);
        if (!isSame && entries.size() < most)
            entries << encode(earlier);
    }
    setValue("recent", entries);
}

void Settings::clearRecentStores()
{
    setValue("recent", QString());
}

QSet<QString> Settings::dismissals(const Store& store) const
{
    const auto list = value(keyFor("dismissed", store)).toStringList();
    return {list.begin(), list.end()};
}

void Settings::setDismissals(const Store& store, const QSet<QString>& dismissals)
{
    setValue(keyFor("dismissed", store), dismissals.isEmpty() ? QVariant() : QVariant(dismissals.values()));
}

bool Settings::isUnlisted(const Store& store) const
{
    return value(keyFor("unlisted", store)).toBool();
}

void Settings::setUnlisted(const Store& store, bool isUnlisted)
{
    if (isUnlisted != this->isUnlisted(store))
        setValue(keyFor("unlisted", store), isUnlisted ? QVariant(true) : QVariant());
}

Appearance Settings::appearance() const
{
    const auto name = value("appearance").toString();
    if (name == "dark")
        return Appearance::Dark;
    return name == "light" ? Appearance::Light : Appearance::System;
}

void Settings::setAppearance(Appearance appearance)
{
    setValue("appearance", QStringList{"system", "light", "dark"}.at(static_cast<qsizetype>(appearance)));
}

std::optional<bool> Settings::takesCheckpoints() const
{
    const auto stored = value("checkpoints");
    return stored.isValid() ? std::optional(stored.toBool()) : std::nullopt;
}

void Settings::setTakesCheckpoints(bool takes)
{
    setValue("checkpoints", takes);
}

QString Settings::embeddingCommand() const
{
    return value("embeddingCommand").toString();
}

void Settings::setEmbeddingCommand(const QString& command)
{
    setValue("embeddingCommand", command);
}

QByteArray Settings::layout(const QString& name) const
{
    return value("layout/" + name).toByteArray();
}

void Settings::setLayout(const QString& name, const QByteArray& state)
{
    setValue("layout/" + name, state);
}

} // namespace bindery::gui
