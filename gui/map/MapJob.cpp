#include "gui/map/MapJob.h"

#include "gui/common/Widgets.h"
#include "model/Tr.h"
#include "model/io/Text.h"

#include <mutex>

namespace bindery::gui {

namespace {

/// A page is the last to hold its map, whose dots take long to free.
SharedMap freedInBackground(SharedMap map)
{
    const auto held = sharedAndFreedInBackground(std::move(map));
    return {held, held->get()};
}

} // namespace

struct MapJob::Run {
    Progress progress;
    std::mutex mutex;
    SharedMap latest;
    std::atomic<bool> hasNeighbours = false;

    SharedMap swap(SharedMap map)
    {
        const std::scoped_lock lock(mutex);
        return std::exchange(latest, std::move(map));
    }
};

MapJob::MapJob(Show show)
    : m_show(std::move(show))
    , m_status(makeLabel({}, TextStyle::Muted))
    , m_button(makeButton({}, "stopMap"))
{
    m_status->setObjectName("mapStatus");
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_status, 1);
    layout->addWidget(m_button);
    m_button->hide();
    m_polling.setInterval(80);
    connect(&m_polling, &QTimer::timeout, this, &MapJob::poll);
    connect(m_button, &QPushButton::clicked, this, [this] { m_drawing.isRunning() ? stop() : start(m_store, m_read); });
}

MapJob::~MapJob()
{
    if (m_run)
        m_run->progress.cancel();
}

void MapJob::start(Store store, Read read)
{
    clear(Tr::tr("Reading the vectors…"));
    m_store = std::move(store);
    m_read = std::move(read);
    m_run = std::make_shared<Run>();
    m_drawing.start(
        [run = m_run, store = m_store, read = m_read]() -> Result<SharedMap> {
            auto cloud = read(run->progress);
            BINDERY_TRY(cloud);
            const auto settled = drawMap(std::move(*cloud), store, run->progress, [&](const SharedMap& map) {
                run->hasNeighbours = map->neighbourhoods != nullptr;
                run->swap(freedInBackground(map));
            });
            BINDERY_TRY(settled);
            return freedInBackground(*settled);
        },
        [this](const Result<SharedMap>& map) {
            m_polling.stop();
            m_run.reset();
            if (!map) {
                m_show(nullptr, Tr::tr("The map could not be drawn.") + ' ' + asSentence(map.error().text()));
                return say({}, Tr::tr("Try Again"));
            }
            const auto notes = (*map)->notes.join(' ');
            say((*map)->spots.empty() ? QString() : notes, {});
            m_show(*map, notes);
        });
    say({}, Tr::tr("Stop"));
    m_polling.start();
}

void MapJob::poll()
{
    if (const auto map = m_run->swap(nullptr)) {
        m_hasPicture = true;
        m_show(map, {});
    }
    const auto& progress = m_run->progress;
    if (m_run->hasNeighbours)
        m_status->setText(
            Tr::tr("Settling… %1%").arg(100 * progress.done() / std::max<std::size_t>(progress.total(), 1)));
    else
        m_status->setText(m_hasPicture ? Tr::tr("A first sketch. Finding each record's neighbours…") : progress.text());
}

void MapJob::stop()
{
    if (!m_drawing.isRunning())
        return;
    std::exchange(m_run, nullptr)->progress.cancel();
    m_drawing.abandon();
    m_polling.stop();
    if (!m_hasPicture)
        m_show(nullptr, {});
    say(Tr::tr("Stopped before the map had settled."), Tr::tr("Start Again"));
}

void MapJob::clear(const QString& why)
{
    stop();
    m_hasPicture = false;
    m_read = nullptr;
    say({}, {});
    m_show(nullptr, why);
}

void MapJob::say(const QString& text, const QString& button)
{
    m_status->setText(text);
    m_button->setText(button);
    m_button->setVisible(!button.isEmpty());
}

} // namespace bindery::gui
