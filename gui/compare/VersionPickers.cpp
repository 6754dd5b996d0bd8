#include "gui/compare/VersionPickers.h"

#include "gui/common/Widgets.h"
#include "model/Tr.h"
#include "model/versions/GitHistory.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QToolButton>

namespace bindery::gui {
namespace {

/// Set on the entries that open a dialog.
constexpr int fileModeRole = Qt::UserRole + 1;

QComboBox* makeList(const QString& accessibleName, const char* objectName)
{
    constexpr int mostVisible = 20;
    auto* list = new QComboBox;
    list->setObjectName(objectName);
    list->setAccessibleName(accessibleName);
    list->setPlaceholderText(Tr::tr("Choose a version"));
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMaxVisibleItems(mostVisible);
    list->setMinimumHeight(em(list, 1.8));
    return list;
}

QString describe(const Version& version)
{
    QStringList parts{version.label};
    if (version.time)
        parts << timeText(*version.time);
    return (parts << sizeText(version.bytes)).join(" · ");
}

} // namespace

VersionPickers::VersionPickers(std::function<void()> onPicked)
    : m_onPicked(std::move(onPicked))
    , m_fromList(makeList(Tr::tr("Earlier version"), "fromVersion"))
    , m_toList(makeList(Tr::tr("Later version"), "toVersion"))
    , m_filter(new QLineEdit)
{
    auto* swap = new QToolButton;
    swap->setObjectName("swap");
    swap->setIcon(lineIcon("compare"));
    swap->setAutoRaise(true);
    swap->setAccessibleName(Tr::tr("Swap the two versions"));
    swap->setToolTip(swap->accessibleName());
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    const auto add = [&](const QString& text, QComboBox* list, std::string& side) {
        auto* label = new QLabel(text);
        label->setTextFormat(Qt::PlainText);
        label->setBuddy(list);
        // An underlined letter is drawn by itself, without the kerning that the label was measured with.
        label->setMinimumWidth(label->sizeHint().width() + em(this, 0.4));
        layout->addWidget(label);
        layout->addWidget(list, 1);
        connect(list, &QComboBox::activated, this, [this, list, &side] { take(*list, side); });
    };
    add(Tr::tr("Fr&om"), m_fromList, m_from);
    layout->addWidget(swap);
    add(Tr::tr("&To"), m_toList, m_to);
    m_filter->setObjectName("versionFilter");
    m_filter->setAccessibleName(Tr::tr("Filter the versions"));
    m_filter->setPlaceholderText(m_filter->accessibleName());
    m_filter->setToolTip(Tr::tr("Type part of a hash, a message, an author or a date, and press Enter."));
    m_filter->setClearButtonEnabled(true);
    m_filter->setMaximumWidth(em(this, 11));
    m_filter->hide();
    layout->addWidget(m_filter);
    connect(m_filter, &QLineEdit::textChanged, this, &VersionPickers::fill);
    connect(m_filter, &QLineEdit::returnPressed, m_fromList, &QComboBox::showPopup);
    connect(swap, &QToolButton::clicked, this, [this] {
        std::swap(m_from, m_to);
        fill();
        m_onPicked();
    });
}

void VersionPickers::reset()
{
    m_versions.clear();
    m_paths.clear();
    m_filter->clear();
    pick({}, currentVersion);
}

void VersionPickers::setVersions(std::vector<Version> versions, const std::string& preferred)
{
    constexpr std::size_t fewestFiltered = 8;
    m_versions = std::move(versions);
    m_filter->setVisible(m_versions.size() >= fewestFiltered);
    const auto isOnOffer = [this](const std::string& id) {
        return id == currentVersion || id.starts_with('/') || std::ranges::count(m_versions, id, &Version::id) > 0;
    };
    if (m_from == headVersion || (isOnOffer(m_from) && isOnOffer(m_to)))
        pick(std::string(m_from), m_to);
    else
        pick(preferred, currentVersion);
}

void VersionPickers::pick(const std::string& from, const std::string& to)
{
    // The newest commit that changed the store has it as HEAD does.
    const auto head = std::ranges::find(m_versions, Version::Kind::Commit, &Version::kind);
    m_from = from == headVersion && head != m_versions.end() ? head->id : from;
    m_to = to;
    fill();
}

QString VersionPickers::labelOf(const std::string& id) const
{
    const auto version = std::ranges::find(m_versions, id, &Version::id);
    return version != m_versions.end() ? version->label : escapedForDisplay(id);
}

void VersionPickers::fill()
{
    for (const auto& id : {m_from, m_to}) {
        if (id.starts_with('/') && std::ranges::count(m_paths, id) == 0)
            m_paths.push_back(id);
    }
    for (const auto& side : {std::pair(m_fromList, &m_from), std::pair(m_toList, &m_to)}) {
        auto* list = side.first;
        list->clear();
        list->addItem(Tr::tr("The store as it is now"), QByteArray::fromStdString(currentVersion));
        for (const auto& version : m_versions) {
            const auto text = describe(version);
            const auto isHeld = [&](const QString& word) {
                return (text + escapedForDisplay(version.id)).contains(word, Qt::CaseInsensitive);
            };
            if (version.id == *side.second
                || std::ranges::all_of(m_filter->text().split(' ', Qt::SkipEmptyParts), isHeld))
                list->addItem(text, QByteArray::fromStdString(version.id));
        }
        for (const auto& path : m_paths)
            list->addItem(escapedForDisplay(path), QByteArray::fromStdString(path));
        list->insertSeparator(list->count());
        list->addItem(Tr::tr("Another folder…"));
        list->setItemData(list->count() - 1, QFileDialog::Directory, fileModeRole);
        list->addItem(Tr::tr("Another file…"));
        list->setItemData(list->count() - 1, QFileDialog::ExistingFile, fileModeRole);
        list->setCurrentIndex(side.second->empty() ? -1 : list->findData(QByteArray::fromStdString(*side.second)));
    }
}

void VersionPickers::take(const QComboBox& list, std::string& side)
{
    const auto mode = list.currentData(fileModeRole);
    if (!mode.isValid()) {
        side = list.currentData().toByteArray().toStdString();
        return m_onPicked();
    }
    auto* dialog = new QFileDialog(this, Tr::tr("Compare With"));
    dialog->setObjectName("otherVersion");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode.value<QFileDialog::FileMode>());
    connect(dialog, &QFileDialog::rejected, this, &VersionPickers::fill);
    connect(dialog, &QFileDialog::fileSelected, this, [this, &side](const QString& path) {
        side = QFile::encodeName(path).toStdString();
        fill();
        m_onPicked();
    });
    dialog->open();
}

} // namespace bindery::gui
