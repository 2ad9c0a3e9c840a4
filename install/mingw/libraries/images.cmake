source_package(libpng1.6)
configure_file("${source}/scripts/pnglibconf.h.prebuilt" "${generated}/pnglibconf.h" COPYONLY)
library(png UNITY FILES png*.c EXCEPT pngtest HEADERS png.h pngconf.h "${generated}/pnglibconf.h")

source_package(libjpeg-turbo)
set(settings VERSION=${version} JPEG_LIB_VERSION=62 LIBJPEG_TURBO_VERSION_NUMBER=0 BITS_IN_JSAMPLE=8
    D_ARITH_CODING_SUPPORTED MEM_SRCDST_SUPPORTED INLINE=inline THREAD_LOCAL=__thread SIZE_T=8)
configure_header(win/jconfig.h.in jconfig.h ${settings})
configure_header(jconfigint.h.in jconfigint.h ${settings})
configure_header(jversion.h.in jversion.h)
# The decoder alone. The exceptions are parts of other files, or of another interface.
library(jpeg FILES jaricom.c jcomapi.c jd*.c jerror.c jidct*.c jmem*.c jquant*.c jsimd_none.c jutils.c
    EXCEPT "jd.*(565|ext|-tj)|jdatadst|jdtrans"
    HEADERS jerror.h jmorecfg.h jpeglib.h "${generated}/jconfig.h")
