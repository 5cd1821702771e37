package hsr.algorithm.opengl;

import hsr.model.UnavailableException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.OptionalInt;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL15;
import org.lwjgl.egl.EXTDeviceEnumeration;
import org.lwjgl.egl.EXTPlatformBase;
import org.lwjgl.egl.EXTPlatformDevice;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL33C;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/**
 * An OpenGL context with no window, current on the thread that opened it.
 *
 * @param threads those that a software rasteriser was given; 1 for a GPU
 */
record Context(String device, int threads) {
    static final int MOST_DEVICES = 32;

    private static boolean areFunctionsLoaded;

    /** The number of EGL's devices. */
    static synchronized int deviceCount() {
        if (!System.getProperty("os.name").equals("Linux")
                || !List.of("amd64", "aarch64").contains(System.getProperty("os.arch"))) {
            throw new UnavailableException("it needs Linux on x86-64 or 64-bit ARM");
        }
        if (Runtime.version().feature() >= 25) {
            // The usual one makes Java print warnings.
            Configuration.MEMORY_BACKEND.set("ffm");
        }
        // LWJGL would print advice of its own about a missing library.
        Configuration.DEBUG_STREAM.set(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
        try (MemoryStack stack = MemoryStack.stackPush()) {
            return devices(stack).remaining();
        } catch (LinkageError e) {
            throw new UnavailableException("EGL cannot be loaded; on Debian, install libegl1 and libgl1-mesa-dri", e);
        }
    }

    private static PointerBuffer devices(MemoryStack stack) {
        PointerBuffer devices = stack.mallocPointer(MOST_DEVICES);
        IntBuffer count = stack.callocInt(1);
        if (EGL.getCapabilities().eglQueryDevicesEXT != MemoryUtil.NULL) {
            EXTDeviceEnumeration.eglQueryDevicesEXT(devices, count);
        }
        return devices.limit(count.get(0));
    }

    /** With no number, takes the first device that works. Drivers list GPUs before their software rasteriser. */
    static synchronized Context open(OptionalInt number, int threads) {
        int count = deviceCount();
        if (number.isPresent() && number.getAsInt() >= count) {
            throw new UnavailableException(
                    "there is no EGL device " + number.getAsInt() + "; 'hsr list' shows those that there are");
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            // llvmpipe reads this once. With 0 it draws on the calling thread.
            setEnvironment("LP_NUM_THREADS", String.valueOf(threads == 1 ? 0 : threads), stack);
            PointerBuffer devices = devices(stack);
            for (int k = 0; k < count; k++) {
                if (number.orElse(k) == k && makeCurrent(devices.get(k), stack)) {
                    return current(threads);
                }
            }
        }
        throw new UnavailableException(
                number.isPresent()
                        ? "EGL device " + number.getAsInt() + " does not offer OpenGL 3.3"
                        : "no EGL device offers OpenGL 3.3; on Debian, install libegl-mesa0 and libgl1-mesa-dri");
    }

    private static Context current(int threads) {
        if (!areFunctionsLoaded) {
            Configuration.OPENGL_EXPLICIT_INIT.set(true);
            GL.create(name -> EGL15.eglGetProcAddress(name));
            areFunctionsLoaded = true;
        }
        GL.createCapabilities();
        String device = String.valueOf(GL33C.glGetString(GL33C.GL_RENDERER));
        return new Context(
                device + ", OpenGL " + GL33C.glGetString(GL33C.GL_VERSION), device.contains("llvmpipe") ? threads : 1);
    }

    private static void setEnvironment(String name, String value, MemoryStack stack) {
        long setenv = APIUtil.apiCreateLibrary("libc.so.6").getFunctionAddress("setenv");
        JNI.invokePPI(MemoryUtil.memAddress(stack.ASCII(name)), MemoryUtil.memAddress(stack.ASCII(value)), 1, setenv);
    }

    private static boolean makeCurrent(long device, MemoryStack stack) {
        long display = EXTPlatformBase.eglGetPlatformDisplayEXT(
                EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT, device, stack.ints(EGL15.EGL_NONE));
        PointerBuffer config = stack.callocPointer(1);
        IntBuffer count = stack.callocInt(1);
        IntBuffer wanted = stack.ints(
                EGL15.EGL_SURFACE_TYPE,
                EGL15.EGL_PBUFFER_BIT,
                EGL15.EGL_RENDERABLE_TYPE,
                EGL15.EGL_OPENGL_BIT,
                EGL15.EGL_NONE);
        if (display == EGL15.EGL_NO_DISPLAY
                || !EGL15.eglInitialize(display, stack.mallocInt(1), stack.mallocInt(1))
                || !EGL15.eglBindAPI(EGL15.EGL_OPENGL_API)
                || !EGL15.eglChooseConfig(display, wanted, config, count)
                || count.get(0) == 0) {
            return false;
        }
        IntBuffer version =
                stack.ints(EGL15.EGL_CONTEXT_MAJOR_VERSION, 3, EGL15.EGL_CONTEXT_MINOR_VERSION, 3, EGL15.EGL_NONE);
        long context = EGL15.eglCreateContext(display, config.get(0), EGL15.EGL_NO_CONTEXT, version);
        return context != EGL15.EGL_NO_CONTEXT
                && EGL15.eglMakeCurrent(display, EGL15.EGL_NO_SURFACE, EGL15.EGL_NO_SURFACE, context);
    }
}
