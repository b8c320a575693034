add_library(marey_ui STATIC)
marey_add_folders(marey_ui widgets render record sound properties outliner shots viewport timeline charts character dialogs window)
target_link_libraries(marey_ui
  PUBLIC marey_core Qt6::Widgets Qt6::OpenGLWidgets
  PRIVATE Qt6::Charts Qt6::Multimedia Qt6::Svg OpenGL::EGL PNG::PNG OpenEXR::OpenEXR)
target_precompile_headers(marey_ui PRIVATE
  <Eigen/Geometry> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QMouseEvent>
  <QPainter> <map> <optional> <span> <variant>)

file(GLOB_RECURSE resources CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/resources/icons/* ${PROJECT_SOURCE_DIR}/resources/shaders/* ${PROJECT_SOURCE_DIR}/resources/*.qss)
qt_add_resources(marey_ui resources BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${resources})

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(marey_ui manual BASE ${PROJECT_SOURCE_DIR} PREFIX /manual FILES ${manual})

file(GLOB languages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(marey_ui TS_FILES ${languages} QM_FILES_OUTPUT_VARIABLE catalogues OPTIONS -silent)
qt_add_resources(marey_ui translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations FILES ${catalogues})
