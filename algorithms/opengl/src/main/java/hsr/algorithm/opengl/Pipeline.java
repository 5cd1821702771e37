package hsr.algorithm.opengl;

import hsr.model.Culling;
import hsr.model.IdImage;
import hsr.model.Scene;
import hsr.model.UnavailableException;
import hsr.model.View;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.opengl.GL33C;

/** The program, the buffers of one scene, and the images of one size. Only the context's thread may use it. */
final class Pipeline {
    private static final String VERTEX_SHADER = """
            #version 330 core
            uniform mat4 matrix;
            layout(location = 0) in vec3 position;
            void main() { gl_Position = matrix * vec4(position, 1); }
            """;
    private static final String FRAGMENT_SHADER = """
            #version 330 core
            uniform int first;
            out int id;
            void main() { id = first + gl_PrimitiveID; }
            """;

    private final Context context;
    private final int program = GL33C.glCreateProgram();
    private final int ids = GL33C.glGenRenderbuffers();
    private final int depths = GL33C.glGenRenderbuffers();
    private WeakReference<@Nullable Scene> uploaded = new WeakReference<>(null);
    private int columns;
    private int[] pixels = {};

    Pipeline(Context context) {
        this.context = context;
        attach(GL33C.GL_VERTEX_SHADER, VERTEX_SHADER);
        attach(GL33C.GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
        GL33C.glLinkProgram(program);
        GL33C.glUseProgram(program);
        GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, GL33C.glGenFramebuffers());
        GL33C.glBindVertexArray(GL33C.glGenVertexArrays());
        GL33C.glBindBuffer(GL33C.GL_ARRAY_BUFFER, GL33C.glGenBuffers());
        GL33C.glBindBuffer(GL33C.GL_ELEMENT_ARRAY_BUFFER, GL33C.glGenBuffers());
        GL33C.glVertexAttribPointer(0, 3, GL33C.GL_FLOAT, false, 0, 0);
        GL33C.glEnableVertexAttribArray(0);
        GL33C.glEnable(GL33C.GL_DEPTH_TEST);
        // So that a face in the far plane is nearer than the cleared depth of 1. Halving a float loses nothing.
        GL33C.glDepthRange(0, 0.5);
        // The image is drawn upside down, so that row 0 is read back first.
        GL33C.glFrontFace(GL33C.GL_CW);
        requireNoError();
    }

    private void attach(int stage, String source) {
        int shader = GL33C.glCreateShader(stage);
        GL33C.glShaderSource(shader, source);
        GL33C.glCompileShader(shader);
        GL33C.glAttachShader(program, shader);
    }

    Context context() {
        return context;
    }

    Pipeline upload(Scene scene) {
        float[] positions = new float[3 * scene.vertexCount()];
        for (int vertex = 0; vertex < scene.vertexCount(); vertex++) {
            positions[3 * vertex] = (float) scene.x(vertex);
            positions[3 * vertex + 1] = (float) scene.y(vertex);
            positions[3 * vertex + 2] = (float) scene.z(vertex);
        }
        int[] corners = new int[3 * scene.triangleCount()];
        Arrays.setAll(corners, corner -> scene.vertex(corner / 3, corner % 3));
        uploaded.clear();
        GL33C.glBufferData(GL33C.GL_ARRAY_BUFFER, positions, GL33C.GL_STATIC_DRAW);
        GL33C.glBufferData(GL33C.GL_ELEMENT_ARRAY_BUFFER, corners, GL33C.GL_STATIC_DRAW);
        GL33C.glFinish();
        requireNoError();
        uploaded = new WeakReference<>(scene);
        return this;
    }

    IdImage draw(Scene scene, View view) {
        if (uploaded.get() != scene) {
            upload(scene);
        }
        if (columns != view.columns() || pixels.length != view.columns() * view.rows()) {
            resize(view);
        }
        GL33C.glClearBufferiv(GL33C.GL_COLOR, 0, new int[] {IdImage.NOTHING, 0, 0, 0});
        GL33C.glClear(GL33C.GL_DEPTH_BUFFER_BIT);
        GL33C.glUniformMatrix4fv(GL33C.glGetUniformLocation(program, "matrix"), true, matrixOf(view));
        for (int first = 0; first < scene.triangleCount(); ) {
            first = drawAlike(scene, view, first);
        }
        GL33C.glReadPixels(0, 0, columns, view.rows(), GL33C.GL_RED_INTEGER, GL33C.GL_INT, pixels);
        requireNoError();
        IdImage image = new IdImage(view);
        for (int row = 0; row < view.rows(); row++) {
            image.copy(row, 0, columns, pixels, row * columns);
        }
        return image;
    }

    /** Draws the triangles that are culled as the first is, and returns the next one. */
    private int drawAlike(Scene scene, View view, int first) {
        boolean culls = view.cullsBackOf(scene, first);
        int end = view.culling() == Culling.BY_MATERIAL ? first + 1 : scene.triangleCount();
        while (end < scene.triangleCount() && view.cullsBackOf(scene, end) == culls) {
            end++;
        }
        if (culls) {
            GL33C.glEnable(GL33C.GL_CULL_FACE);
        } else {
            GL33C.glDisable(GL33C.GL_CULL_FACE);
        }
        GL33C.glUniform1i(GL33C.glGetUniformLocation(program, "first"), first);
        GL33C.glDrawElements(GL33C.GL_TRIANGLES, 3 * (end - first), GL33C.GL_UNSIGNED_INT, 12L * first);
        return end;
    }

    private void resize(View view) {
        int most = GL33C.glGetInteger(GL33C.GL_MAX_RENDERBUFFER_SIZE);
        if (Math.max(view.columns(), view.rows()) > most) {
            throw new UnavailableException("this device draws at most " + most + " samples a side");
        }
        columns = 0;
        store(ids, GL33C.GL_R32I, GL33C.GL_COLOR_ATTACHMENT0, view);
        store(depths, GL33C.GL_DEPTH_COMPONENT32F, GL33C.GL_DEPTH_ATTACHMENT, view);
        GL33C.glViewport(0, 0, view.columns(), view.rows());
        requireNoError();
        pixels = new int[view.columns() * view.rows()];
        columns = view.columns();
    }

    private static void store(int buffer, int format, int attachment, View view) {
        GL33C.glBindRenderbuffer(GL33C.GL_RENDERBUFFER, buffer);
        GL33C.glRenderbufferStorage(GL33C.GL_RENDERBUFFER, format, view.columns(), view.rows());
        GL33C.glFramebufferRenderbuffer(GL33C.GL_FRAMEBUFFER, attachment, GL33C.GL_RENDERBUFFER, buffer);
    }

    /** Upside down, with depths from -1 to 1. */
    private static float[] matrixOf(View view) {
        double[] matrix = view.matrixInOpenGlRange();
        float[] rounded = new float[16];
        for (int k = 0; k < 16; k++) {
            rounded[k] = (float) (k / 4 == 1 ? -matrix[k] : matrix[k]);
        }
        return rounded;
    }

    private static void requireNoError() {
        int error = GL33C.glGetError();
        if (error == GL33C.GL_OUT_OF_MEMORY) {
            throw new OutOfMemoryError("OpenGL is out of memory");
        }
        if (error != GL33C.GL_NO_ERROR) {
            throw new IllegalStateException("OpenGL error 0x" + Integer.toHexString(error));
        }
    }
}
