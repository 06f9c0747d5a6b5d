#version 100
precision highp float;

attribute vec2 a_position;
attribute vec4 a_local_uv;
attribute vec4 a_outline;
attribute vec2 a_paint;
attribute vec4 a_clip;
attribute vec4 a_colour;

// The size, and the cosine and sine of the turn towards whoever is playing.
uniform vec4 u_screen;

varying vec4 v_local_uv;
varying vec4 v_outline;
varying vec2 v_paint;
varying vec4 v_inside;
varying vec4 v_colour;

void main() {
    v_local_uv = a_local_uv;
    v_outline = a_outline;
    v_paint = a_paint;
    v_inside = vec4(a_position - a_clip.xy, a_clip.zw - a_position);
    v_colour = vec4(a_colour.rgb * a_colour.a / 255.0, a_colour.a) / 255.0;
    vec2 upright = (a_position / u_screen.xy * 2.0 - 1.0) * vec2(1.0, -1.0);
    gl_Position = vec4(upright * u_screen.z + vec2(-upright.y, upright.x) * u_screen.w, 0.0, 1.0);
}
