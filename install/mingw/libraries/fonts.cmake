# TrueType, OpenType and BDF. Each module has one file that includes all its others.
source_package(freetype)
set(modules)
foreach(entry IN ITEMS Module_Class,autofit_module Driver_ClassRec,tt_driver Driver_ClassRec,cff_driver
        Driver_ClassRec,bdf_driver Module_Class,psaux_module Module_Class,psnames_module
        Module_Class,pshinter_module Module_Class,sfnt_module Renderer_Class,ft_smooth_renderer)
    string(APPEND modules "FT_USE_MODULE(FT_${entry}_class)\n")
endforeach()
file(CONFIGURE OUTPUT "${generated}/modules.h" CONTENT "${modules}")
library(freetype
    FILES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftinit.c src/base/ftmm.c
        src/base/ftsystem.c src/autofit/autofit.c src/bdf/bdf.c src/cff/cff.c src/gzip/ftgzip.c
        src/psaux/psaux.c src/pshinter/pshinter.c src/psnames/psnames.c src/sfnt/sfnt.c
        src/smooth/smooth.c src/truetype/truetype.c
    INCLUDES include DEFINES FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB "FT_CONFIG_MODULES_H=<modules.h>")
install(DIRECTORY "${source}/include/" DESTINATION include)
pkg_config_file(freetype2 LIBRARIES freetype z)
