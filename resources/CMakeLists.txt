set(icons
    icons/back.svg
    icons/bad.svg
    icons/bindery.svg
    icons/close.svg
    icons/compare.svg
    icons/down.svg
    icons/edit.svg
    icons/forward.svg
    icons/good.svg
    icons/history.svg
    icons/lock.svg
    icons/note.svg
    icons/open.svg
    icons/overview.svg
    icons/pages.svg
    icons/repair.svg
    icons/rescan.svg
    icons/search.svg
    icons/storage.svg
    icons/table.svg
    icons/undo.svg
    icons/unknown.svg
    icons/up.svg
    icons/warning.svg
)
list(TRANSFORM icons PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
set(BINDERY_ICONS ${icons} PARENT_SCOPE)
