.assembly extern System.Runtime { .ver 6:0:0:0 .publickeytoken = (B0 3F 5F 7F 11 D5 0A 3A) }
.assembly repro {}
.module repro.dll

.class public C0 extends [System.Runtime]System.Object {
  .method public static int32 M0(int32[], int32) {
    .maxstack 1
    .locals init (valuetype S1 V_0)
    ldc.i4.0
    ret
  }
}

.class public sequential sealed S1 extends [System.Runtime]System.ValueType {
  .pack 0
  .size 0
  .field public int32 f0
  .field public valuetype Level523 inner
}

.class P extends [System.Runtime]System.Object {
  .method static int32 Main() {
    .entrypoint
    ldtoken method int32 C0::M0(int32[], int32)
    call void [System.Runtime]System.Runtime.CompilerServices.RuntimeHelpers::PrepareMethod(valuetype [System.Runtime]System.RuntimeMethodHandle)
    ldc.i4.s 100
    ret
  }
}

.class public sequential sealed Level24 extends [System.Runtime]System.ValueType {
  .field public int32 f0
}

.class public sequential sealed Level25 extends [System.Runtime]System.ValueType {
  .field public valuetype Level24 f0
}

.class public sequential sealed Level26 extends [System.Runtime]System.ValueType {
  .field public valuetype Level25 f0
}

.class public sequential sealed Level27 extends [System.Runtime]System.ValueType {
  .field public valuetype Level26 f0
}

.class public sequential sealed Level28 extends [System.Runtime]System.ValueType {
  .field public valuetype Level27 f0
}

.class public sequential sealed Level29 extends [System.Runtime]System.ValueType {
  .field public valuetype Level28 f0
}

.class public sequential sealed Level30 extends [System.Runtime]System.ValueType {
  .field public valuetype Level29 f0
}

.class public sequential sealed Level31 extends [System.Runtime]System.ValueType {
  .field public valuetype Level30 f0
}

.class public sequential sealed Level32 extends [System.Runtime]System.ValueType {
  .field public valuetype Level31 f0
}

.class public sequential sealed Level33 extends [System.Runtime]System.ValueType {
  .field public valuetype Level32 f0
}

.class public sequential sealed Level34 extends [System.Runtime]System.ValueType {
  .field public valuetype Level33 f0
}

.class public sequential sealed Level35 extends [System.Runtime]System.ValueType {
  .field public valuetype Level34 f0
}

.class public sequential sealed Level36 extends [System.Runtime]System.ValueType {
  .field public valuetype Level35 f0
}

.class public sequential sealed Level37 extends [System.Runtime]System.ValueType {
  .field public valuetype Level36 f0
}

.class public sequential sealed Level38 extends [System.Runtime]System.ValueType {
  .field public valuetype Level37 f0
}

.class public sequential sealed Level39 extends [System.Runtime]System.ValueType {
  .field public valuetype Level38 f0
}

.class public sequential sealed Level40 extends [System.Runtime]System.ValueType {
  .field public valuetype Level39 f0
}

.class public sequential sealed Level41 extends [System.Runtime]System.ValueType {
  .field public valuetype Level40 f0
}

.class public sequential sealed Level42 extends [System.Runtime]System.ValueType {
  .field public valuetype Level41 f0
}

.class public sequential sealed Level43 extends [System.Runtime]System.ValueType {
  .field public valuetype Level42 f0
}

.class public sequential sealed Level44 extends [System.Runtime]System.ValueType {
  .field public valuetype Level43 f0
}

.class public sequential sealed Level45 extends [System.Runtime]System.ValueType {
  .field public valuetype Level44 f0
}

.class public sequential sealed Level46 extends [System.Runtime]System.ValueType {
  .field public valuetype Level45 f0
}

.class public sequential sealed Level47 extends [System.Runtime]System.ValueType {
  .field public valuetype Level46 f0
}

.class public sequential sealed Level48 extends [System.Runtime]System.ValueType {
  .field public valuetype Level47 f0
}

.class public sequential sealed Level49 extends [System.Runtime]System.ValueType {
  .field public valuetype Level48 f0
}

.class public sequential sealed Level50 extends [System.Runtime]System.ValueType {
  .field public valuetype Level49 f0
}

.class public sequential sealed Level51 extends [System.Runtime]System.ValueType {
  .field public valuetype Level50 f0
}

.class public sequential sealed Level52 extends [System.Runtime]System.ValueType {
  .field public valuetype Level51 f0
}

.class public sequential sealed Level53 extends [System.Runtime]System.ValueType {
  .field public valuetype Level52 f0
}

.class public sequential sealed Level54 extends [System.Runtime]System.ValueType {
  .field public valuetype Level53 f0
}

.class public sequential sealed Level55 extends [System.Runtime]System.ValueType {
  .field public valuetype Level54 f0
}

.class public sequential sealed Level56 extends [System.Runtime]System.ValueType {
  .field public valuetype Level55 f0
}

.class public sequential sealed Level57 extends [System.Runtime]System.ValueType {
  .field public valuetype Level56 f0
}

.class public sequential sealed Level58 extends [System.Runtime]System.ValueType {
  .field public valuetype Level57 f0
}

.class public sequential sealed Level59 extends [System.Runtime]System.ValueType {
  .field public valuetype Level58 f0
}

.class public sequential sealed Level60 extends [System.Runtime]System.ValueType {
  .field public valuetype Level59 f0
}

.class public sequential sealed Level61 extends [System.Runtime]System.ValueType {
  .field public valuetype Level60 f0
}

.class public sequential sealed Level62 extends [System.Runtime]System.ValueType {
  .field public valuetype Level61 f0
}

.class public sequential sealed Level63 extends [System.Runtime]System.ValueType {
  .field public valuetype Level62 f0
}

.class public sequential sealed Level64 extends [System.Runtime]System.ValueType {
  .field public valuetype Level63 f0
}

.class public sequential sealed Level65 extends [System.Runtime]System.ValueType {
  .field public valuetype Level64 f0
}

.class public sequential sealed Level66 extends [System.Runtime]System.ValueType {
  .field public valuetype Level65 f0
}

.class public sequential sealed Level67 extends [System.Runtime]System.ValueType {
  .field public valuetype Level66 f0
}

.class public sequential sealed Level68 extends [System.Runtime]System.ValueType {
  .field public valuetype Level67 f0
}

.class public sequential sealed Level69 extends [System.Runtime]System.ValueType {
  .field public valuetype Level68 f0
}

.class public sequential sealed Level70 extends [System.Runtime]System.ValueType {
  .field public valuetype Level69 f0
}

.class public sequential sealed Level71 extends [System.Runtime]System.ValueType {
  .field public valuetype Level70 f0
}

.class public sequential sealed Level72 extends [System.Runtime]System.ValueType {
  .field public valuetype Level71 f0
}

.class public sequential sealed Level73 extends [System.Runtime]System.ValueType {
  .field public valuetype Level72 f0
}

.class public sequential sealed Level74 extends [System.Runtime]System.ValueType {
  .field public valuetype Level73 f0
}

.class public sequential sealed Level75 extends [System.Runtime]System.ValueType {
  .field public valuetype Level74 f0
}

.class public sequential sealed Level76 extends [System.Runtime]System.ValueType {
  .field public valuetype Level75 f0
}

.class public sequential sealed Level77 extends [System.Runtime]System.ValueType {
  .field public valuetype Level76 f0
}

.class public sequential sealed Level78 extends [System.Runtime]System.ValueType {
  .field public valuetype Level77 f0
}

.class public sequential sealed Level79 extends [System.Runtime]System.ValueType {
  .field public valuetype Level78 f0
}

.class public sequential sealed Level80 extends [System.Runtime]System.ValueType {
  .field public valuetype Level79 f0
}

.class public sequential sealed Level81 extends [System.Runtime]System.ValueType {
  .field public valuetype Level80 f0
}

.class public sequential sealed Level82 extends [System.Runtime]System.ValueType {
  .field public valuetype Level81 f0
}

.class public sequential sealed Level83 extends [System.Runtime]System.ValueType {
  .field public valuetype Level82 f0
}

.class public sequential sealed Level84 extends [System.Runtime]System.ValueType {
  .field public valuetype Level83 f0
}

.class public sequential sealed Level85 extends [System.Runtime]System.ValueType {
  .field public valuetype Level84 f0
}

.class public sequential sealed Level86 extends [System.Runtime]System.ValueType {
  .field public valuetype Level85 f0
}

.class public sequential sealed Level87 extends [System.Runtime]System.ValueType {
  .field public valuetype Level86 f0
}

.class public sequential sealed Level88 extends [System.Runtime]System.ValueType {
  .field public valuetype Level87 f0
}

.class public sequential sealed Level89 extends [System.Runtime]System.ValueType {
  .field public valuetype Level88 f0
}

.class public sequential sealed Level90 extends [System.Runtime]System.ValueType {
  .field public valuetype Level89 f0
}

.class public sequential sealed Level91 extends [System.Runtime]System.ValueType {
  .field public valuetype Level90 f0
}

.class public sequential sealed Level92 extends [System.Runtime]System.ValueType {
  .field public valuetype Level91 f0
}

.class public sequential sealed Level93 extends [System.Runtime]System.ValueType {
  .field public valuetype Level92 f0
}

.class public sequential sealed Level94 extends [System.Runtime]System.ValueType {
  .field public valuetype Level93 f0
}

.class public sequential sealed Level95 extends [System.Runtime]System.ValueType {
  .field public valuetype Level94 f0
}

.class public sequential sealed Level96 extends [System.Runtime]System.ValueType {
  .field public valuetype Level95 f0
}

.class public sequential sealed Level97 extends [System.Runtime]System.ValueType {
  .field public valuetype Level96 f0
}

.class public sequential sealed Level98 extends [System.Runtime]System.ValueType {
  .field public valuetype Level97 f0
}

.class public sequential sealed Level99 extends [System.Runtime]System.ValueType {
  .field public valuetype Level98 f0
}

.class public sequential sealed Level100 extends [System.Runtime]System.ValueType {
  .field public valuetype Level99 f0
}

.class public sequential sealed Level101 extends [System.Runtime]System.ValueType {
  .field public valuetype Level100 f0
}

.class public sequential sealed Level102 extends [System.Runtime]System.ValueType {
  .field public valuetype Level101 f0
}

.class public sequential sealed Level103 extends [System.Runtime]System.ValueType {
  .field public valuetype Level102 f0
}

.class public sequential sealed Level104 extends [System.Runtime]System.ValueType {
  .field public valuetype Level103 f0
}

.class public sequential sealed Level105 extends [System.Runtime]System.ValueType {
  .field public valuetype Level104 f0
}

.class public sequential sealed Level106 extends [System.Runtime]System.ValueType {
  .field public valuetype Level105 f0
}

.class public sequential sealed Level107 extends [System.Runtime]System.ValueType {
  .field public valuetype Level106 f0
}

.class public sequential sealed Level108 extends [System.Runtime]System.ValueType {
  .field public valuetype Level107 f0
}

.class public sequential sealed Level109 extends [System.Runtime]System.ValueType {
  .field public valuetype Level108 f0
}

.class public sequential sealed Level110 extends [System.Runtime]System.ValueType {
  .field public valuetype Level109 f0
}

.class public sequential sealed Level111 extends [System.Runtime]System.ValueType {
  .field public valuetype Level110 f0
}

.class public sequential sealed Level112 extends [System.Runtime]System.ValueType {
  .field public valuetype Level111 f0
}

.class public sequential sealed Level113 extends [System.Runtime]System.ValueType {
  .field public valuetype Level112 f0
}

.class public sequential sealed Level114 extends [System.Runtime]System.ValueType {
  .field public valuetype Level113 f0
}

.class public sequential sealed Level115 extends [System.Runtime]System.ValueType {
  .field public valuetype Level114 f0
}

.class public sequential sealed Level116 extends [System.Runtime]System.ValueType {
  .field public valuetype Level115 f0
}

.class public sequential sealed Level117 extends [System.Runtime]System.ValueType {
  .field public valuetype Level116 f0
}

.class public sequential sealed Level118 extends [System.Runtime]System.ValueType {
  .field public valuetype Level117 f0
}

.class public sequential sealed Level119 extends [System.Runtime]System.ValueType {
  .field public valuetype Level118 f0
}

.class public sequential sealed Level120 extends [System.Runtime]System.ValueType {
  .field public valuetype Level119 f0
}

.class public sequential sealed Level121 extends [System.Runtime]System.ValueType {
  .field public valuetype Level120 f0
}

.class public sequential sealed Level122 extends [System.Runtime]System.ValueType {
  .field public valuetype Level121 f0
}

.class public sequential sealed Level123 extends [System.Runtime]System.ValueType {
  .field public valuetype Level122 f0
}

.class public sequential sealed Level124 extends [System.Runtime]System.ValueType {
  .field public valuetype Level123 f0
}

.class public sequential sealed Level125 extends [System.Runtime]System.ValueType {
  .field public valuetype Level124 f0
}

.class public sequential sealed Level126 extends [System.Runtime]System.ValueType {
  .field public valuetype Level125 f0
}

.class public sequential sealed Level127 extends [System.Runtime]System.ValueType {
  .field public valuetype Level126 f0
}

.class public sequential sealed Level128 extends [System.Runtime]System.ValueType {
  .field public valuetype Level127 f0
}

.class public sequential sealed Level129 extends [System.Runtime]System.ValueType {
  .field public valuetype Level128 f0
}

.class public sequential sealed Level130 extends [System.Runtime]System.ValueType {
  .field public valuetype Level129 f0
}

.class public sequential sealed Level131 extends [System.Runtime]System.ValueType {
  .field public valuetype Level130 f0
}

.class public sequential sealed Level132 extends [System.Runtime]System.ValueType {
  .field public valuetype Level131 f0
}

.class public sequential sealed Level133 extends [System.Runtime]System.ValueType {
  .field public valuetype Level132 f0
}

.class public sequential sealed Level134 extends [System.Runtime]System.ValueType {
  .field public valuetype Level133 f0
}

.class public sequential sealed Level135 extends [System.Runtime]System.ValueType {
  .field public valuetype Level134 f0
}

.class public sequential sealed Level136 extends [System.Runtime]System.ValueType {
  .field public valuetype Level135 f0
}

.class public sequential sealed Level137 extends [System.Runtime]System.ValueType {
  .field public valuetype Level136 f0
}

.class public sequential sealed Level138 extends [System.Runtime]System.ValueType {
  .field public valuetype Level137 f0
}

.class public sequential sealed Level139 extends [System.Runtime]System.ValueType {
  .field public valuetype Level138 f0
}

.class public sequential sealed Level140 extends [System.Runtime]System.ValueType {
  .field public valuetype Level139 f0
}

.class public sequential sealed Level141 extends [System.Runtime]System.ValueType {
  .field public valuetype Level140 f0
}

.class public sequential sealed Level142 extends [System.Runtime]System.ValueType {
  .field public valuetype Level141 f0
}

.class public sequential sealed Level143 extends [System.Runtime]System.ValueType {
  .field public valuetype Level142 f0
}

.class public sequential sealed Level144 extends [System.Runtime]System.ValueType {
  .field public valuetype Level143 f0
}

.class public sequential sealed Level145 extends [System.Runtime]System.ValueType {
  .field public valuetype Level144 f0
}

.class public sequential sealed Level146 extends [System.Runtime]System.ValueType {
  .field public valuetype Level145 f0
}

.class public sequential sealed Level147 extends [System.Runtime]System.ValueType {
  .field public valuetype Level146 f0
}

.class public sequential sealed Level148 extends [System.Runtime]System.ValueType {
  .field public valuetype Level147 f0
}

.class public sequential sealed Level149 extends [System.Runtime]System.ValueType {
  .field public valuetype Level148 f0
}

.class public sequential sealed Level150 extends [System.Runtime]System.ValueType {
  .field public valuetype Level149 f0
}

.class public sequential sealed Level151 extends [System.Runtime]System.ValueType {
  .field public valuetype Level150 f0
}

.class public sequential sealed Level152 extends [System.Runtime]System.ValueType {
  .field public valuetype Level151 f0
}

.class public sequential sealed Level153 extends [System.Runtime]System.ValueType {
  .field public valuetype Level152 f0
}

.class public sequential sealed Level154 extends [System.Runtime]System.ValueType {
  .field public valuetype Level153 f0
}

.class public sequential sealed Level155 extends [System.Runtime]System.ValueType {
  .field public valuetype Level154 f0
}

.class public sequential sealed Level156 extends [System.Runtime]System.ValueType {
  .field public valuetype Level155 f0
}

.class public sequential sealed Level157 extends [System.Runtime]System.ValueType {
  .field public valuetype Level156 f0
}

.class public sequential sealed Level158 extends [System.Runtime]System.ValueType {
  .field public valuetype Level157 f0
}

.class public sequential sealed Level159 extends [System.Runtime]System.ValueType {
  .field public valuetype Level158 f0
}

.class public sequential sealed Level160 extends [System.Runtime]System.ValueType {
  .field public valuetype Level159 f0
}

.class public sequential sealed Level161 extends [System.Runtime]System.ValueType {
  .field public valuetype Level160 f0
}

.class public sequential sealed Level162 extends [System.Runtime]System.ValueType {
  .field public valuetype Level161 f0
}

.class public sequential sealed Level163 extends [System.Runtime]System.ValueType {
  .field public valuetype Level162 f0
}

.class public sequential sealed Level164 extends [System.Runtime]System.ValueType {
  .field public valuetype Level163 f0
}

.class public sequential sealed Level165 extends [System.Runtime]System.ValueType {
  .field public valuetype Level164 f0
}

.class public sequential sealed Level166 extends [System.Runtime]System.ValueType {
  .field public valuetype Level165 f0
}

.class public sequential sealed Level167 extends [System.Runtime]System.ValueType {
  .field public valuetype Level166 f0
}

.class public sequential sealed Level168 extends [System.Runtime]System.ValueType {
  .field public valuetype Level167 f0
}

.class public sequential sealed Level169 extends [System.Runtime]System.ValueType {
  .field public valuetype Level168 f0
}

.class public sequential sealed Level170 extends [System.Runtime]System.ValueType {
  .field public valuetype Level169 f0
}

.class public sequential sealed Level171 extends [System.Runtime]System.ValueType {
  .field public valuetype Level170 f0
}

.class public sequential sealed Level172 extends [System.Runtime]System.ValueType {
  .field public valuetype Level171 f0
}

.class public sequential sealed Level173 extends [System.Runtime]System.ValueType {
  .field public valuetype Level172 f0
}

.class public sequential sealed Level174 extends [System.Runtime]System.ValueType {
  .field public valuetype Level173 f0
}

.class public sequential sealed Level175 extends [System.Runtime]System.ValueType {
  .field public valuetype Level174 f0
}

.class public sequential sealed Level176 extends [System.Runtime]System.ValueType {
  .field public valuetype Level175 f0
}

.class public sequential sealed Level177 extends [System.Runtime]System.ValueType {
  .field public valuetype Level176 f0
}

.class public sequential sealed Level178 extends [System.Runtime]System.ValueType {
  .field public valuetype Level177 f0
}

.class public sequential sealed Level179 extends [System.Runtime]System.ValueType {
  .field public valuetype Level178 f0
}

.class public sequential sealed Level180 extends [System.Runtime]System.ValueType {
  .field public valuetype Level179 f0
}

.class public sequential sealed Level181 extends [System.Runtime]System.ValueType {
  .field public valuetype Level180 f0
}

.class public sequential sealed Level182 extends [System.Runtime]System.ValueType {
  .field public valuetype Level181 f0
}

.class public sequential sealed Level183 extends [System.Runtime]System.ValueType {
  .field public valuetype Level182 f0
}

.class public sequential sealed Level184 extends [System.Runtime]System.ValueType {
  .field public valuetype Level183 f0
}

.class public sequential sealed Level185 extends [System.Runtime]System.ValueType {
  .field public valuetype Level184 f0
}

.class public sequential sealed Level186 extends [System.Runtime]System.ValueType {
  .field public valuetype Level185 f0
}

.class public sequential sealed Level187 extends [System.Runtime]System.ValueType {
  .field public valuetype Level186 f0
}

.class public sequential sealed Level188 extends [System.Runtime]System.ValueType {
  .field public valuetype Level187 f0
}

.class public sequential sealed Level189 extends [System.Runtime]System.ValueType {
  .field public valuetype Level188 f0
}

.class public sequential sealed Level190 extends [System.Runtime]System.ValueType {
  .field public valuetype Level189 f0
}

.class public sequential sealed Level191 extends [System.Runtime]System.ValueType {
  .field public valuetype Level190 f0
}

.class public sequential sealed Level192 extends [System.Runtime]System.ValueType {
  .field public valuetype Level191 f0
}

.class public sequential sealed Level193 extends [System.Runtime]System.ValueType {
  .field public valuetype Level192 f0
}

.class public sequential sealed Level194 extends [System.Runtime]System.ValueType {
  .field public valuetype Level193 f0
}

.class public sequential sealed Level195 extends [System.Runtime]System.ValueType {
  .field public valuetype Level194 f0
}

.class public sequential sealed Level196 extends [System.Runtime]System.ValueType {
  .field public valuetype Level195 f0
}

.class public sequential sealed Level197 extends [System.Runtime]System.ValueType {
  .field public valuetype Level196 f0
}

.class public sequential sealed Level198 extends [System.Runtime]System.ValueType {
  .field public valuetype Level197 f0
}

.class public sequential sealed Level199 extends [System.Runtime]System.ValueType {
  .field public valuetype Level198 f0
}

.class public sequential sealed Level200 extends [System.Runtime]System.ValueType {
  .field public valuetype Level199 f0
}

.class public sequential sealed Level201 extends [System.Runtime]System.ValueType {
  .field public valuetype Level200 f0
}

.class public sequential sealed Level202 extends [System.Runtime]System.ValueType {
  .field public valuetype Level201 f0
}

.class public sequential sealed Level203 extends [System.Runtime]System.ValueType {
  .field public valuetype Level202 f0
}

.class public sequential sealed Level204 extends [System.Runtime]System.ValueType {
  .field public valuetype Level203 f0
}

.class public sequential sealed Level205 extends [System.Runtime]System.ValueType {
  .field public valuetype Level204 f0
}

.class public sequential sealed Level206 extends [System.Runtime]System.ValueType {
  .field public valuetype Level205 f0
}

.class public sequential sealed Level207 extends [System.Runtime]System.ValueType {
  .field public valuetype Level206 f0
}

.class public sequential sealed Level208 extends [System.Runtime]System.ValueType {
  .field public valuetype Level207 f0
}

.class public sequential sealed Level209 extends [System.Runtime]System.ValueType {
  .field public valuetype Level208 f0
}

.class public sequential sealed Level210 extends [System.Runtime]System.ValueType {
  .field public valuetype Level209 f0
}

.class public sequential sealed Level211 extends [System.Runtime]System.ValueType {
  .field public valuetype Level210 f0
}

.class public sequential sealed Level212 extends [System.Runtime]System.ValueType {
  .field public valuetype Level211 f0
}

.class public sequential sealed Level213 extends [System.Runtime]System.ValueType {
  .field public valuetype Level212 f0
}

.class public sequential sealed Level214 extends [System.Runtime]System.ValueType {
  .field public valuetype Level213 f0
}

.class public sequential sealed Level215 extends [System.Runtime]System.ValueType {
  .field public valuetype Level214 f0
}

.class public sequential sealed Level216 extends [System.Runtime]System.ValueType {
  .field public valuetype Level215 f0
}

.class public sequential sealed Level217 extends [System.Runtime]System.ValueType {
  .field public valuetype Level216 f0
}

.class public sequential sealed Level218 extends [System.Runtime]System.ValueType {
  .field public valuetype Level217 f0
}

.class public sequential sealed Level219 extends [System.Runtime]System.ValueType {
  .field public valuetype Level218 f0
}

.class public sequential sealed Level220 extends [System.Runtime]System.ValueType {
  .field public valuetype Level219 f0
}

.class public sequential sealed Level221 extends [System.Runtime]System.ValueType {
  .field public valuetype Level220 f0
}

.class public sequential sealed Level222 extends [System.Runtime]System.ValueType {
  .field public valuetype Level221 f0
}

.class public sequential sealed Level223 extends [System.Runtime]System.ValueType {
  .field public valuetype Level222 f0
}

.class public sequential sealed Level224 extends [System.Runtime]System.ValueType {
  .field public valuetype Level223 f0
}

.class public sequential sealed Level225 extends [System.Runtime]System.ValueType {
  .field public valuetype Level224 f0
}

.class public sequential sealed Level226 extends [System.Runtime]System.ValueType {
  .field public valuetype Level225 f0
}

.class public sequential sealed Level227 extends [System.Runtime]System.ValueType {
  .field public valuetype Level226 f0
}

.class public sequential sealed Level228 extends [System.Runtime]System.ValueType {
  .field public valuetype Level227 f0
}

.class public sequential sealed Level229 extends [System.Runtime]System.ValueType {
  .field public valuetype Level228 f0
}

.class public sequential sealed Level230 extends [System.Runtime]System.ValueType {
  .field public valuetype Level229 f0
}

.class public sequential sealed Level231 extends [System.Runtime]System.ValueType {
  .field public valuetype Level230 f0
}

.class public sequential sealed Level232 extends [System.Runtime]System.ValueType {
  .field public valuetype Level231 f0
}

.class public sequential sealed Level233 extends [System.Runtime]System.ValueType {
  .field public valuetype Level232 f0
}

.class public sequential sealed Level234 extends [System.Runtime]System.ValueType {
  .field public valuetype Level233 f0
}

.class public sequential sealed Level235 extends [System.Runtime]System.ValueType {
  .field public valuetype Level234 f0
}

.class public sequential sealed Level236 extends [System.Runtime]System.ValueType {
  .field public valuetype Level235 f0
}

.class public sequential sealed Level237 extends [System.Runtime]System.ValueType {
  .field public valuetype Level236 f0
}

.class public sequential sealed Level238 extends [System.Runtime]System.ValueType {
  .field public valuetype Level237 f0
}

.class public sequential sealed Level239 extends [System.Runtime]System.ValueType {
  .field public valuetype Level238 f0
}

.class public sequential sealed Level240 extends [System.Runtime]System.ValueType {
  .field public valuetype Level239 f0
}

.class public sequential sealed Level241 extends [System.Runtime]System.ValueType {
  .field public valuetype Level240 f0
}

.class public sequential sealed Level242 extends [System.Runtime]System.ValueType {
  .field public valuetype Level241 f0
}

.class public sequential sealed Level243 extends [System.Runtime]System.ValueType {
  .field public valuetype Level242 f0
}

.class public sequential sealed Level244 extends [System.Runtime]System.ValueType {
  .field public valuetype Level243 f0
}

.class public sequential sealed Level245 extends [System.Runtime]System.ValueType {
  .field public valuetype Level244 f0
}

.class public sequential sealed Level246 extends [System.Runtime]System.ValueType {
  .field public valuetype Level245 f0
}

.class public sequential sealed Level247 extends [System.Runtime]System.ValueType {
  .field public valuetype Level246 f0
}

.class public sequential sealed Level248 extends [System.Runtime]System.ValueType {
  .field public valuetype Level247 f0
}

.class public sequential sealed Level249 extends [System.Runtime]System.ValueType {
  .field public valuetype Level248 f0
}

.class public sequential sealed Level250 extends [System.Runtime]System.ValueType {
  .field public valuetype Level249 f0
}

.class public sequential sealed Level251 extends [System.Runtime]System.ValueType {
  .field public valuetype Level250 f0
}

.class public sequential sealed Level252 extends [System.Runtime]System.ValueType {
  .field public valuetype Level251 f0
}

.class public sequential sealed Level253 extends [System.Runtime]System.ValueType {
  .field public valuetype Level252 f0
}

.class public sequential sealed Level254 extends [System.Runtime]System.ValueType {
  .field public valuetype Level253 f0
}

.class public sequential sealed Level255 extends [System.Runtime]System.ValueType {
  .field public valuetype Level254 f0
}

.class public sequential sealed Level256 extends [System.Runtime]System.ValueType {
  .field public valuetype Level255 f0
}

.class public sequential sealed Level257 extends [System.Runtime]System.ValueType {
  .field public valuetype Level256 f0
}

.class public sequential sealed Level258 extends [System.Runtime]System.ValueType {
  .field public valuetype Level257 f0
}

.class public sequential sealed Level259 extends [System.Runtime]System.ValueType {
  .field public valuetype Level258 f0
}

.class public sequential sealed Level260 extends [System.Runtime]System.ValueType {
  .field public valuetype Level259 f0
}

.class public sequential sealed Level261 extends [System.Runtime]System.ValueType {
  .field public valuetype Level260 f0
}

.class public sequential sealed Level262 extends [System.Runtime]System.ValueType {
  .field public valuetype Level261 f0
}

.class public sequential sealed Level263 extends [System.Runtime]System.ValueType {
  .field public valuetype Level262 f0
}

.class public sequential sealed Level264 extends [System.Runtime]System.ValueType {
  .field public valuetype Level263 f0
}

.class public sequential sealed Level265 extends [System.Runtime]System.ValueType {
  .field public valuetype Level264 f0
}

.class public sequential sealed Level266 extends [System.Runtime]System.ValueType {
  .field public valuetype Level265 f0
}

.class public sequential sealed Level267 extends [System.Runtime]System.ValueType {
  .field public valuetype Level266 f0
}

.class public sequential sealed Level268 extends [System.Runtime]System.ValueType {
  .field public valuetype Level267 f0
}

.class public sequential sealed Level269 extends [System.Runtime]System.ValueType {
  .field public valuetype Level268 f0
}

.class public sequential sealed Level270 extends [System.Runtime]System.ValueType {
  .field public valuetype Level269 f0
}

.class public sequential sealed Level271 extends [System.Runtime]System.ValueType {
  .field public valuetype Level270 f0
}

.class public sequential sealed Level272 extends [System.Runtime]System.ValueType {
  .field public valuetype Level271 f0
}

.class public sequential sealed Level273 extends [System.Runtime]System.ValueType {
  .field public valuetype Level272 f0
}

.class public sequential sealed Level274 extends [System.Runtime]System.ValueType {
  .field public valuetype Level273 f0
}

.class public sequential sealed Level275 extends [System.Runtime]System.ValueType {
  .field public valuetype Level274 f0
}

.class public sequential sealed Level276 extends [System.Runtime]System.ValueType {
  .field public valuetype Level275 f0
}

.class public sequential sealed Level277 extends [System.Runtime]System.ValueType {
  .field public valuetype Level276 f0
}

.class public sequential sealed Level278 extends [System.Runtime]System.ValueType {
  .field public valuetype Level277 f0
}

.class public sequential sealed Level279 extends [System.Runtime]System.ValueType {
  .field public valuetype Level278 f0
}

.class public sequential sealed Level280 extends [System.Runtime]System.ValueType {
  .field public valuetype Level279 f0
}

.class public sequential sealed Level281 extends [System.Runtime]System.ValueType {
  .field public valuetype Level280 f0
}

.class public sequential sealed Level282 extends [System.Runtime]System.ValueType {
  .field public valuetype Level281 f0
}

.class public sequential sealed Level283 extends [System.Runtime]System.ValueType {
  .field public valuetype Level282 f0
}

.class public sequential sealed Level284 extends [System.Runtime]System.ValueType {
  .field public valuetype Level283 f0
}

.class public sequential sealed Level285 extends [System.Runtime]System.ValueType {
  .field public valuetype Level284 f0
}

.class public sequential sealed Level286 extends [System.Runtime]System.ValueType {
  .field public valuetype Level285 f0
}

.class public sequential sealed Level287 extends [System.Runtime]System.ValueType {
  .field public valuetype Level286 f0
}

.class public sequential sealed Level288 extends [System.Runtime]System.ValueType {
  .field public valuetype Level287 f0
}

.class public sequential sealed Level289 extends [System.Runtime]System.ValueType {
  .field public valuetype Level288 f0
}

.class public sequential sealed Level290 extends [System.Runtime]System.ValueType {
  .field public valuetype Level289 f0
}

.class public sequential sealed Level291 extends [System.Runtime]System.ValueType {
  .field public valuetype Level290 f0
}

.class public sequential sealed Level292 extends [System.Runtime]System.ValueType {
  .field public valuetype Level291 f0
}

.class public sequential sealed Level293 extends [System.Runtime]System.ValueType {
  .field public valuetype Level292 f0
}

.class public sequential sealed Level294 extends [System.Runtime]System.ValueType {
  .field public valuetype Level293 f0
}

.class public sequential sealed Level295 extends [System.Runtime]System.ValueType {
  .field public valuetype Level294 f0
}

.class public sequential sealed Level296 extends [System.Runtime]System.ValueType {
  .field public valuetype Level295 f0
}

.class public sequential sealed Level297 extends [System.Runtime]System.ValueType {
  .field public valuetype Level296 f0
}

.class public sequential sealed Level298 extends [System.Runtime]System.ValueType {
  .field public valuetype Level297 f0
}

.class public sequential sealed Level299 extends [System.Runtime]System.ValueType {
  .field public valuetype Level298 f0
}

.class public sequential sealed Level300 extends [System.Runtime]System.ValueType {
  .field public valuetype Level299 f0
}

.class public sequential sealed Level301 extends [System.Runtime]System.ValueType {
  .field public valuetype Level300 f0
}

.class public sequential sealed Level302 extends [System.Runtime]System.ValueType {
  .field public valuetype Level301 f0
}

.class public sequential sealed Level303 extends [System.Runtime]System.ValueType {
  .field public valuetype Level302 f0
}

.class public sequential sealed Level304 extends [System.Runtime]System.ValueType {
  .field public valuetype Level303 f0
}

.class public sequential sealed Level305 extends [System.Runtime]System.ValueType {
  .field public valuetype Level304 f0
}

.class public sequential sealed Level306 extends [System.Runtime]System.ValueType {
  .field public valuetype Level305 f0
}

.class public sequential sealed Level307 extends [System.Runtime]System.ValueType {
  .field public valuetype Level306 f0
}

.class public sequential sealed Level308 extends [System.Runtime]System.ValueType {
  .field public valuetype Level307 f0
}

.class public sequential sealed Level309 extends [System.Runtime]System.ValueType {
  .field public valuetype Level308 f0
}

.class public sequential sealed Level310 extends [System.Runtime]System.ValueType {
  .field public valuetype Level309 f0
}

.class public sequential sealed Level311 extends [System.Runtime]System.ValueType {
  .field public valuetype Level310 f0
}

.class public sequential sealed Level312 extends [System.Runtime]System.ValueType {
  .field public valuetype Level311 f0
}

.class public sequential sealed Level313 extends [System.Runtime]System.ValueType {
  .field public valuetype Level312 f0
}

.class public sequential sealed Level314 extends [System.Runtime]System.ValueType {
  .field public valuetype Level313 f0
}

.class public sequential sealed Level315 extends [System.Runtime]System.ValueType {
  .field public valuetype Level314 f0
}

.class public sequential sealed Level316 extends [System.Runtime]System.ValueType {
  .field public valuetype Level315 f0
}

.class public sequential sealed Level317 extends [System.Runtime]System.ValueType {
  .field public valuetype Level316 f0
}

.class public sequential sealed Level318 extends [System.Runtime]System.ValueType {
  .field public valuetype Level317 f0
}

.class public sequential sealed Level319 extends [System.Runtime]System.ValueType {
  .field public valuetype Level318 f0
}

.class public sequential sealed Level320 extends [System.Runtime]System.ValueType {
  .field public valuetype Level319 f0
}

.class public sequential sealed Level321 extends [System.Runtime]System.ValueType {
  .field public valuetype Level320 f0
}

.class public sequential sealed Level322 extends [System.Runtime]System.ValueType {
  .field public valuetype Level321 f0
}

.class public sequential sealed Level323 extends [System.Runtime]System.ValueType {
  .field public valuetype Level322 f0
}

.class public sequential sealed Level324 extends [System.Runtime]System.ValueType {
  .field public valuetype Level323 f0
}

.class public sequential sealed Level325 extends [System.Runtime]System.ValueType {
  .field public valuetype Level324 f0
}

.class public sequential sealed Level326 extends [System.Runtime]System.ValueType {
  .field public valuetype Level325 f0
}

.class public sequential sealed Level327 extends [System.Runtime]System.ValueType {
  .field public valuetype Level326 f0
}

.class public sequential sealed Level328 extends [System.Runtime]System.ValueType {
  .field public valuetype Level327 f0
}

.class public sequential sealed Level329 extends [System.Runtime]System.ValueType {
  .field public valuetype Level328 f0
}

.class public sequential sealed Level330 extends [System.Runtime]System.ValueType {
  .field public valuetype Level329 f0
}

.class public sequential sealed Level331 extends [System.Runtime]System.ValueType {
  .field public valuetype Level330 f0
}

.class public sequential sealed Level332 extends [System.Runtime]System.ValueType {
  .field public valuetype Level331 f0
}

.class public sequential sealed Level333 extends [System.Runtime]System.ValueType {
  .field public valuetype Level332 f0
}

.class public sequential sealed Level334 extends [System.Runtime]System.ValueType {
  .field public valuetype Level333 f0
}

.class public sequential sealed Level335 extends [System.Runtime]System.ValueType {
  .field public valuetype Level334 f0
}

.class public sequential sealed Level336 extends [System.Runtime]System.ValueType {
  .field public valuetype Level335 f0
}

.class public sequential sealed Level337 extends [System.Runtime]System.ValueType {
  .field public valuetype Level336 f0
}

.class public sequential sealed Level338 extends [System.Runtime]System.ValueType {
  .field public valuetype Level337 f0
}

.class public sequential sealed Level339 extends [System.Runtime]System.ValueType {
  .field public valuetype Level338 f0
}

.class public sequential sealed Level340 extends [System.Runtime]System.ValueType {
  .field public valuetype Level339 f0
}

.class public sequential sealed Level341 extends [System.Runtime]System.ValueType {
  .field public valuetype Level340 f0
}

.class public sequential sealed Level342 extends [System.Runtime]System.ValueType {
  .field public valuetype Level341 f0
}

.class public sequential sealed Level343 extends [System.Runtime]System.ValueType {
  .field public valuetype Level342 f0
}

.class public sequential sealed Level344 extends [System.Runtime]System.ValueType {
  .field public valuetype Level343 f0
}

.class public sequential sealed Level345 extends [System.Runtime]System.ValueType {
  .field public valuetype Level344 f0
}

.class public sequential sealed Level346 extends [System.Runtime]System.ValueType {
  .field public valuetype Level345 f0
}

.class public sequential sealed Level347 extends [System.Runtime]System.ValueType {
  .field public valuetype Level346 f0
}

.class public sequential sealed Level348 extends [System.Runtime]System.ValueType {
  .field public valuetype Level347 f0
}

.class public sequential sealed Level349 extends [System.Runtime]System.ValueType {
  .field public valuetype Level348 f0
}

.class public sequential sealed Level350 extends [System.Runtime]System.ValueType {
  .field public valuetype Level349 f0
}

.class public sequential sealed Level351 extends [System.Runtime]System.ValueType {
  .field public valuetype Level350 f0
}

.class public sequential sealed Level352 extends [System.Runtime]System.ValueType {
  .field public valuetype Level351 f0
}

.class public sequential sealed Level353 extends [System.Runtime]System.ValueType {
  .field public valuetype Level352 f0
}

.class public sequential sealed Level354 extends [System.Runtime]System.ValueType {
  .field public valuetype Level353 f0
}

.class public sequential sealed Level355 extends [System.Runtime]System.ValueType {
  .field public valuetype Level354 f0
}

.class public sequential sealed Level356 extends [System.Runtime]System.ValueType {
  .field public valuetype Level355 f0
}

.class public sequential sealed Level357 extends [System.Runtime]System.ValueType {
  .field public valuetype Level356 f0
}

.class public sequential sealed Level358 extends [System.Runtime]System.ValueType {
  .field public valuetype Level357 f0
}

.class public sequential sealed Level359 extends [System.Runtime]System.ValueType {
  .field public valuetype Level358 f0
}

.class public sequential sealed Level360 extends [System.Runtime]System.ValueType {
  .field public valuetype Level359 f0
}

.class public sequential sealed Level361 extends [System.Runtime]System.ValueType {
  .field public valuetype Level360 f0
}

.class public sequential sealed Level362 extends [System.Runtime]System.ValueType {
  .field public valuetype Level361 f0
}

.class public sequential sealed Level363 extends [System.Runtime]System.ValueType {
  .field public valuetype Level362 f0
}

.class public sequential sealed Level364 extends [System.Runtime]System.ValueType {
  .field public valuetype Level363 f0
}

.class public sequential sealed Level365 extends [System.Runtime]System.ValueType {
  .field public valuetype Level364 f0
}

.class public sequential sealed Level366 extends [System.Runtime]System.ValueType {
  .field public valuetype Level365 f0
}

.class public sequential sealed Level367 extends [System.Runtime]System.ValueType {
  .field public valuetype Level366 f0
}

.class public sequential sealed Level368 extends [System.Runtime]System.ValueType {
  .field public valuetype Level367 f0
}

.class public sequential sealed Level369 extends [System.Runtime]System.ValueType {
  .field public valuetype Level368 f0
}

.class public sequential sealed Level370 extends [System.Runtime]System.ValueType {
  .field public valuetype Level369 f0
}

.class public sequential sealed Level371 extends [System.Runtime]System.ValueType {
  .field public valuetype Level370 f0
}

.class public sequential sealed Level372 extends [System.Runtime]System.ValueType {
  .field public valuetype Level371 f0
}

.class public sequential sealed Level373 extends [System.Runtime]System.ValueType {
  .field public valuetype Level372 f0
}

.class public sequential sealed Level374 extends [System.Runtime]System.ValueType {
  .field public valuetype Level373 f0
}

.class public sequential sealed Level375 extends [System.Runtime]System.ValueType {
  .field public valuetype Level374 f0
}

.class public sequential sealed Level376 extends [System.Runtime]System.ValueType {
  .field public valuetype Level375 f0
}

.class public sequential sealed Level377 extends [System.Runtime]System.ValueType {
  .field public valuetype Level376 f0
}

.class public sequential sealed Level378 extends [System.Runtime]System.ValueType {
  .field public valuetype Level377 f0
}

.class public sequential sealed Level379 extends [System.Runtime]System.ValueType {
  .field public valuetype Level378 f0
}

.class public sequential sealed Level380 extends [System.Runtime]System.ValueType {
  .field public valuetype Level379 f0
}

.class public sequential sealed Level381 extends [System.Runtime]System.ValueType {
  .field public valuetype Level380 f0
}

.class public sequential sealed Level382 extends [System.Runtime]System.ValueType {
  .field public valuetype Level381 f0
}

.class public sequential sealed Level383 extends [System.Runtime]System.ValueType {
  .field public valuetype Level382 f0
}

.class public sequential sealed Level384 extends [System.Runtime]System.ValueType {
  .field public valuetype Level383 f0
}

.class public sequential sealed Level385 extends [System.Runtime]System.ValueType {
  .field public valuetype Level384 f0
}

.class public sequential sealed Level386 extends [System.Runtime]System.ValueType {
  .field public valuetype Level385 f0
}

.class public sequential sealed Level387 extends [System.Runtime]System.ValueType {
  .field public valuetype Level386 f0
}

.class public sequential sealed Level388 extends [System.Runtime]System.ValueType {
  .field public valuetype Level387 f0
}

.class public sequential sealed Level389 extends [System.Runtime]System.ValueType {
  .field public valuetype Level388 f0
}

.class public sequential sealed Level390 extends [System.Runtime]System.ValueType {
  .field public valuetype Level389 f0
}

.class public sequential sealed Level391 extends [System.Runtime]System.ValueType {
  .field public valuetype Level390 f0
}

.class public sequential sealed Level392 extends [System.Runtime]System.ValueType {
  .field public valuetype Level391 f0
}

.class public sequential sealed Level393 extends [System.Runtime]System.ValueType {
  .field public valuetype Level392 f0
}

.class public sequential sealed Level394 extends [System.Runtime]System.ValueType {
  .field public valuetype Level393 f0
}

.class public sequential sealed Level395 extends [System.Runtime]System.ValueType {
  .field public valuetype Level394 f0
}

.class public sequential sealed Level396 extends [System.Runtime]System.ValueType {
  .field public valuetype Level395 f0
}

.class public sequential sealed Level397 extends [System.Runtime]System.ValueType {
  .field public valuetype Level396 f0
}

.class public sequential sealed Level398 extends [System.Runtime]System.ValueType {
  .field public valuetype Level397 f0
}

.class public sequential sealed Level399 extends [System.Runtime]System.ValueType {
  .field public valuetype Level398 f0
}

.class public sequential sealed Level400 extends [System.Runtime]System.ValueType {
  .field public valuetype Level399 f0
}

.class public sequential sealed Level401 extends [System.Runtime]System.ValueType {
  .field public valuetype Level400 f0
}

.class public sequential sealed Level402 extends [System.Runtime]System.ValueType {
  .field public valuetype Level401 f0
}

.class public sequential sealed Level403 extends [System.Runtime]System.ValueType {
  .field public valuetype Level402 f0
}

.class public sequential sealed Level404 extends [System.Runtime]System.ValueType {
  .field public valuetype Level403 f0
}

.class public sequential sealed Level405 extends [System.Runtime]System.ValueType {
  .field public valuetype Level404 f0
}

.class public sequential sealed Level406 extends [System.Runtime]System.ValueType {
  .field public valuetype Level405 f0
}

.class public sequential sealed Level407 extends [System.Runtime]System.ValueType {
  .field public valuetype Level406 f0
}

.class public sequential sealed Level408 extends [System.Runtime]System.ValueType {
  .field public valuetype Level407 f0
}

.class public sequential sealed Level409 extends [System.Runtime]System.ValueType {
  .field public valuetype Level408 f0
}

.class public sequential sealed Level410 extends [System.Runtime]System.ValueType {
  .field public valuetype Level409 f0
}

.class public sequential sealed Level411 extends [System.Runtime]System.ValueType {
  .field public valuetype Level410 f0
}

.class public sequential sealed Level412 extends [System.Runtime]System.ValueType {
  .field public valuetype Level411 f0
}

.class public sequential sealed Level413 extends [System.Runtime]System.ValueType {
  .field public valuetype Level412 f0
}

.class public sequential sealed Level414 extends [System.Runtime]System.ValueType {
  .field public valuetype Level413 f0
}

.class public sequential sealed Level415 extends [System.Runtime]System.ValueType {
  .field public valuetype Level414 f0
}

.class public sequential sealed Level416 extends [System.Runtime]System.ValueType {
  .field public valuetype Level415 f0
}

.class public sequential sealed Level417 extends [System.Runtime]System.ValueType {
  .field public valuetype Level416 f0
}

.class public sequential sealed Level418 extends [System.Runtime]System.ValueType {
  .field public valuetype Level417 f0
}

.class public sequential sealed Level419 extends [System.Runtime]System.ValueType {
  .field public valuetype Level418 f0
}

.class public sequential sealed Level420 extends [System.Runtime]System.ValueType {
  .field public valuetype Level419 f0
}

.class public sequential sealed Level421 extends [System.Runtime]System.ValueType {
  .field public valuetype Level420 f0
}

.class public sequential sealed Level422 extends [System.Runtime]System.ValueType {
  .field public valuetype Level421 f0
}

.class public sequential sealed Level423 extends [System.Runtime]System.ValueType {
  .field public valuetype Level422 f0
}

.class public sequential sealed Level424 extends [System.Runtime]System.ValueType {
  .field public valuetype Level423 f0
}

.class public sequential sealed Level425 extends [System.Runtime]System.ValueType {
  .field public valuetype Level424 f0
}

.class public sequential sealed Level426 extends [System.Runtime]System.ValueType {
  .field public valuetype Level425 f0
}

.class public sequential sealed Level427 extends [System.Runtime]System.ValueType {
  .field public valuetype Level426 f0
}

.class public sequential sealed Level428 extends [System.Runtime]System.ValueType {
  .field public valuetype Level427 f0
}

.class public sequential sealed Level429 extends [System.Runtime]System.ValueType {
  .field public valuetype Level428 f0
}

.class public sequential sealed Level430 extends [System.Runtime]System.ValueType {
  .field public valuetype Level429 f0
}

.class public sequential sealed Level431 extends [System.Runtime]System.ValueType {
  .field public valuetype Level430 f0
}

.class public sequential sealed Level432 extends [System.Runtime]System.ValueType {
  .field public valuetype Level431 f0
}

.class public sequential sealed Level433 extends [System.Runtime]System.ValueType {
  .field public valuetype Level432 f0
}

.class public sequential sealed Level434 extends [System.Runtime]System.ValueType {
  .field public valuetype Level433 f0
}

.class public sequential sealed Level435 extends [System.Runtime]System.ValueType {
  .field public valuetype Level434 f0
}

.class public sequential sealed Level436 extends [System.Runtime]System.ValueType {
  .field public valuetype Level435 f0
}

.class public sequential sealed Level437 extends [System.Runtime]System.ValueType {
  .field public valuetype Level436 f0
}

.class public sequential sealed Level438 extends [System.Runtime]System.ValueType {
  .field public valuetype Level437 f0
}

.class public sequential sealed Level439 extends [System.Runtime]System.ValueType {
  .field public valuetype Level438 f0
}

.class public sequential sealed Level440 extends [System.Runtime]System.ValueType {
  .field public valuetype Level439 f0
}

.class public sequential sealed Level441 extends [System.Runtime]System.ValueType {
  .field public valuetype Level440 f0
}

.class public sequential sealed Level442 extends [System.Runtime]System.ValueType {
  .field public valuetype Level441 f0
}

.class public sequential sealed Level443 extends [System.Runtime]System.ValueType {
  .field public valuetype Level442 f0
}

.class public sequential sealed Level444 extends [System.Runtime]System.ValueType {
  .field public valuetype Level443 f0
}

.class public sequential sealed Level445 extends [System.Runtime]System.ValueType {
  .field public valuetype Level444 f0
}

.class public sequential sealed Level446 extends [System.Runtime]System.ValueType {
  .field public valuetype Level445 f0
}

.class public sequential sealed Level447 extends [System.Runtime]System.ValueType {
  .field public valuetype Level446 f0
}

.class public sequential sealed Level448 extends [System.Runtime]System.ValueType {
  .field public valuetype Level447 f0
}

.class public sequential sealed Level449 extends [System.Runtime]System.ValueType {
  .field public valuetype Level448 f0
}

.class public sequential sealed Level450 extends [System.Runtime]System.ValueType {
  .field public valuetype Level449 f0
}

.class public sequential sealed Level451 extends [System.Runtime]System.ValueType {
  .field public valuetype Level450 f0
}

.class public sequential sealed Level452 extends [System.Runtime]System.ValueType {
  .field public valuetype Level451 f0
}

.class public sequential sealed Level453 extends [System.Runtime]System.ValueType {
  .field public valuetype Level452 f0
}

.class public sequential sealed Level454 extends [System.Runtime]System.ValueType {
  .field public valuetype Level453 f0
}

.class public sequential sealed Level455 extends [System.Runtime]System.ValueType {
  .field public valuetype Level454 f0
}

.class public sequential sealed Level456 extends [System.Runtime]System.ValueType {
  .field public valuetype Level455 f0
}

.class public sequential sealed Level457 extends [System.Runtime]System.ValueType {
  .field public valuetype Level456 f0
}

.class public sequential sealed Level458 extends [System.Runtime]System.ValueType {
  .field public valuetype Level457 f0
}

.class public sequential sealed Level459 extends [System.Runtime]System.ValueType {
  .field public valuetype Level458 f0
}

.class public sequential sealed Level460 extends [System.Runtime]System.ValueType {
  .field public valuetype Level459 f0
}

.class public sequential sealed Level461 extends [System.Runtime]System.ValueType {
  .field public valuetype Level460 f0
}

.class public sequential sealed Level462 extends [System.Runtime]System.ValueType {
  .field public valuetype Level461 f0
}

.class public sequential sealed Level463 extends [System.Runtime]System.ValueType {
  .field public valuetype Level462 f0
}

.class public sequential sealed Level464 extends [System.Runtime]System.ValueType {
  .field public valuetype Level463 f0
}

.class public sequential sealed Level465 extends [System.Runtime]System.ValueType {
  .field public valuetype Level464 f0
}

.class public sequential sealed Level466 extends [System.Runtime]System.ValueType {
  .field public valuetype Level465 f0
}

.class public sequential sealed Level467 extends [System.Runtime]System.ValueType {
  .field public valuetype Level466 f0
}

.class public sequential sealed Level468 extends [System.Runtime]System.ValueType {
  .field public valuetype Level467 f0
}

.class public sequential sealed Level469 extends [System.Runtime]System.ValueType {
  .field public valuetype Level468 f0
}

.class public sequential sealed Level470 extends [System.Runtime]System.ValueType {
  .field public valuetype Level469 f0
}

.class public sequential sealed Level471 extends [System.Runtime]System.ValueType {
  .field public valuetype Level470 f0
}

.class public sequential sealed Level472 extends [System.Runtime]System.ValueType {
  .field public valuetype Level471 f0
}

.class public sequential sealed Level473 extends [System.Runtime]System.ValueType {
  .field public valuetype Level472 f0
}

.class public sequential sealed Level474 extends [System.Runtime]System.ValueType {
  .field public valuetype Level473 f0
}

.class public sequential sealed Level475 extends [System.Runtime]System.ValueType {
  .field public valuetype Level474 f0
}

.class public sequential sealed Level476 extends [System.Runtime]System.ValueType {
  .field public valuetype Level475 f0
}

.class public sequential sealed Level477 extends [System.Runtime]System.ValueType {
  .field public valuetype Level476 f0
}

.class public sequential sealed Level478 extends [System.Runtime]System.ValueType {
  .field public valuetype Level477 f0
}

.class public sequential sealed Level479 extends [System.Runtime]System.ValueType {
  .field public valuetype Level478 f0
}

.class public sequential sealed Level480 extends [System.Runtime]System.ValueType {
  .field public valuetype Level479 f0
}

.class public sequential sealed Level481 extends [System.Runtime]System.ValueType {
  .field public valuetype Level480 f0
}

.class public sequential sealed Level482 extends [System.Runtime]System.ValueType {
  .field public valuetype Level481 f0
}

.class public sequential sealed Level483 extends [System.Runtime]System.ValueType {
  .field public valuetype Level482 f0
}

.class public sequential sealed Level484 extends [System.Runtime]System.ValueType {
  .field public valuetype Level483 f0
}

.class public sequential sealed Level485 extends [System.Runtime]System.ValueType {
  .field public valuetype Level484 f0
}

.class public sequential sealed Level486 extends [System.Runtime]System.ValueType {
  .field public valuetype Level485 f0
}

.class public sequential sealed Level487 extends [System.Runtime]System.ValueType {
  .field public valuetype Level486 f0
}

.class public sequential sealed Level488 extends [System.Runtime]System.ValueType {
  .field public valuetype Level487 f0
}

.class public sequential sealed Level489 extends [System.Runtime]System.ValueType {
  .field public valuetype Level488 f0
}

.class public sequential sealed Level490 extends [System.Runtime]System.ValueType {
  .field public valuetype Level489 f0
}

.class public sequential sealed Level491 extends [System.Runtime]System.ValueType {
  .field public valuetype Level490 f0
}

.class public sequential sealed Level492 extends [System.Runtime]System.ValueType {
  .field public valuetype Level491 f0
}

.class public sequential sealed Level493 extends [System.Runtime]System.ValueType {
  .field public valuetype Level492 f0
}

.class public sequential sealed Level494 extends [System.Runtime]System.ValueType {
  .field public valuetype Level493 f0
}

.class public sequential sealed Level495 extends [System.Runtime]System.ValueType {
  .field public valuetype Level494 f0
}

.class public sequential sealed Level496 extends [System.Runtime]System.ValueType {
  .field public valuetype Level495 f0
}

.class public sequential sealed Level497 extends [System.Runtime]System.ValueType {
  .field public valuetype Level496 f0
}

.class public sequential sealed Level498 extends [System.Runtime]System.ValueType {
  .field public valuetype Level497 f0
}

.class public sequential sealed Level499 extends [System.Runtime]System.ValueType {
  .field public valuetype Level498 f0
}

.class public sequential sealed Level500 extends [System.Runtime]System.ValueType {
  .field public valuetype Level499 f0
}

.class public sequential sealed Level501 extends [System.Runtime]System.ValueType {
  .field public valuetype Level500 f0
}

.class public sequential sealed Level502 extends [System.Runtime]System.ValueType {
  .field public valuetype Level501 f0
}

.class public sequential sealed Level503 extends [System.Runtime]System.ValueType {
  .field public valuetype Level502 f0
}

.class public sequential sealed Level504 extends [System.Runtime]System.ValueType {
  .field public valuetype Level503 f0
}

.class public sequential sealed Level505 extends [System.Runtime]System.ValueType {
  .field public valuetype Level504 f0
}

.class public sequential sealed Level506 extends [System.Runtime]System.ValueType {
  .field public valuetype Level505 f0
}

.class public sequential sealed Level507 extends [System.Runtime]System.ValueType {
  .field public valuetype Level506 f0
}

.class public sequential sealed Level508 extends [System.Runtime]System.ValueType {
  .field public valuetype Level507 f0
}

.class public sequential sealed Level509 extends [System.Runtime]System.ValueType {
  .field public valuetype Level508 f0
}

.class public sequential sealed Level510 extends [System.Runtime]System.ValueType {
  .field public valuetype Level509 f0
}

.class public sequential sealed Level511 extends [System.Runtime]System.ValueType {
  .field public valuetype Level510 f0
}

.class public sequential sealed Level512 extends [System.Runtime]System.ValueType {
  .field public valuetype Level511 f0
}

.class public sequential sealed Level513 extends [System.Runtime]System.ValueType {
  .field public valuetype Level512 f0
}

.class public sequential sealed Level514 extends [System.Runtime]System.ValueType {
  .field public valuetype Level513 f0
}

.class public sequential sealed Level515 extends [System.Runtime]System.ValueType {
  .field public valuetype Level514 f0
}

.class public sequential sealed Level516 extends [System.Runtime]System.ValueType {
  .field public valuetype Level515 f0
}

.class public sequential sealed Level517 extends [System.Runtime]System.ValueType {
  .field public valuetype Level516 f0
}

.class public sequential sealed Level518 extends [System.Runtime]System.ValueType {
  .field public valuetype Level517 f0
}

.class public sequential sealed Level519 extends [System.Runtime]System.ValueType {
  .field public valuetype Level518 f0
}

.class public sequential sealed Level520 extends [System.Runtime]System.ValueType {
  .field public valuetype Level519 f0
}

.class public sequential sealed Level521 extends [System.Runtime]System.ValueType {
  .field public valuetype Level520 f0
}

.class public sequential sealed Level522 extends [System.Runtime]System.ValueType {
  .field public valuetype Level521 f0
}

.class public sequential sealed Level523 extends [System.Runtime]System.ValueType {
  .field public valuetype Level522 f0
}
