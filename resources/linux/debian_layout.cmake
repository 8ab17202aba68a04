# Run by CPack on the staged files: Debian's policy puts games in /usr/games.
set(prefix ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
file(RENAME ${prefix}/bin ${prefix}/games)
