add_library(marey_core STATIC)
marey_add_folders(marey_core base math keys skeleton camera mesh cleanup scene io document)
target_link_libraries(marey_core PUBLIC marey_options Qt6::Core Qt6::Gui Eigen3::Eigen TBB::tbb)
target_precompile_headers(marey_core PRIVATE
  <Eigen/Geometry> <QCoreApplication> <QJsonArray> <QJsonObject> <map> <optional> <span> <variant>)
