// Written by `npm run codegen`. Change schema/ or codegen/, not this file.
// ajv writes the guards as JavaScript.
// @ts-nocheck
import type * as types from "./types.js";
import { isPlainJson as checkPlainJson, isPlainObject as checkPlainObject } from "../formats.js";

// True means strictly valid. False may also mean free-form JSON too deep or unusual to vouch for quickly.
"use strict";
export const isAPIKeyLocation: (data: unknown) => data is types.APIKeyLocation = validate0;
const schema0 = {"quiet":{"enum":["header","query","cookie"]}};

function validate0(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((data === "header") || (data === "query")) || (data === "cookie"))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate0.errors = vErrors;
return errors === 0;
}

export const isAPIKeySecurityScheme: (data: unknown) => data is types.APIKeySecurityScheme = validate1;
const schema1 = {"quiet":{"type":"object","required":["type","in","name"],"properties":{"type":{"enum":["apiKey"]},"description":{"type":"string"},"in":{"passes":"isAPIKeyLocation"},"name":{"type":"string"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate1(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.in === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.name === undefined){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 in data){
if(!((((key0 === "type") || (key0 === "description")) || (key0 === "in")) || (key0 === "name"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.type !== undefined){
if(!(data.type === "apiKey")){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.in !== undefined){
if(!isAPIKeyLocation(data.in)){
return false;
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate1.errors = vErrors;
return errors === 0;
}

export const isAgentCapabilities: (data: unknown) => data is types.AgentCapabilities = validate2;
const schema2 = {"quiet":{"type":"object","properties":{"streaming":{"type":"boolean"},"pushNotifications":{"type":"boolean"},"stateTransitionHistory":{"type":"boolean"},"extensions":{"type":"array","items":{"orStop":{"passes":"isAgentExtension"}}}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate2(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "streaming") || (key0 === "pushNotifications")) || (key0 === "stateTransitionHistory")) || (key0 === "extensions"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.streaming !== undefined){
if(typeof data.streaming !== "boolean"){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.pushNotifications !== undefined){
if(typeof data.pushNotifications !== "boolean"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.stateTransitionHistory !== undefined){
if(typeof data.stateTransitionHistory !== "boolean"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.extensions !== undefined){
let data4 = data.extensions;
if(Array.isArray(data4)){
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
if(!isAgentExtension(data4[i0])){
return false;
}
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate2.errors = vErrors;
return errors === 0;
}

export const isAgentCard: (data: unknown) => data is types.AgentCard = validate3;
const schema3 = {"quiet":{"type":"object","required":["name","description","url","protocolVersion","version","capabilities","defaultInputModes","defaultOutputModes","skills"],"properties":{"name":{"type":"string"},"description":{"type":"string"},"url":{"type":"string"},"preferredTransport":{"type":"string"},"additionalInterfaces":{"type":"array","items":{"orStop":{"passes":"isAgentInterface"}}},"protocolVersion":{"type":"string"},"version":{"type":"string"},"provider":{"passes":"isAgentProvider"},"documentationUrl":{"type":"string"},"iconUrl":{"type":"string"},"capabilities":{"passes":"isAgentCapabilities"},"securitySchemes":{"type":"object","additionalProperties":{"orStop":{"passes":"isSecurityScheme"}},"passes":"checkPlainObject"},"security":{"type":"array","items":{"orStop":{"passes":"isSecurityRequirement"}}},"defaultInputModes":{"type":"array","items":{"orStop":{"type":"string"}}},"defaultOutputModes":{"type":"array","items":{"orStop":{"type":"string"}}},"skills":{"type":"array","items":{"orStop":{"passes":"isAgentSkill"}}},"supportsAuthenticatedExtendedCard":{"type":"boolean"},"signatures":{"type":"array","items":{"orStop":{"passes":"isAgentCardSignature"}}}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};
const func0 = Object.prototype.hasOwnProperty;

function validate3(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.name === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.description === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.url === undefined){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.protocolVersion === undefined){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data.version === undefined){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(data.capabilities === undefined){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(data.defaultInputModes === undefined){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(data.defaultOutputModes === undefined){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(data.skills === undefined){
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
for(const key0 in data){
if(!(func0.call(schema3.quiet.properties, key0))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err10 = {};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.url !== undefined){
if(typeof data.url !== "string"){
const err11 = {};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
if(data.preferredTransport !== undefined){
if(typeof data.preferredTransport !== "string"){
const err12 = {};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
}
if(data.additionalInterfaces !== undefined){
let data5 = data.additionalInterfaces;
if(Array.isArray(data5)){
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
if(!isAgentInterface(data5[i0])){
return false;
}
}
}
else {
const err13 = {};
if(vErrors === null){
vErrors = [err13];
}
else {
vErrors.push(err13);
}
errors++;
}
}
if(data.protocolVersion !== undefined){
if(typeof data.protocolVersion !== "string"){
const err14 = {};
if(vErrors === null){
vErrors = [err14];
}
else {
vErrors.push(err14);
}
errors++;
}
}
if(data.version !== undefined){
if(typeof data.version !== "string"){
const err15 = {};
if(vErrors === null){
vErrors = [err15];
}
else {
vErrors.push(err15);
}
errors++;
}
}
if(data.provider !== undefined){
if(!isAgentProvider(data.provider)){
return false;
}
}
if(data.documentationUrl !== undefined){
if(typeof data.documentationUrl !== "string"){
const err16 = {};
if(vErrors === null){
vErrors = [err16];
}
else {
vErrors.push(err16);
}
errors++;
}
}
if(data.iconUrl !== undefined){
if(typeof data.iconUrl !== "string"){
const err17 = {};
if(vErrors === null){
vErrors = [err17];
}
else {
vErrors.push(err17);
}
errors++;
}
}
if(data.capabilities !== undefined){
if(!isAgentCapabilities(data.capabilities)){
return false;
}
}
if(data.securitySchemes !== undefined){
let data13 = data.securitySchemes;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
for(const key1 in data13){
if(!isSecurityScheme(data13[key1])){
return false;
}
}
}
else {
const err18 = {};
if(vErrors === null){
vErrors = [err18];
}
else {
vErrors.push(err18);
}
errors++;
}
if(!checkPlainObject(data13)){
return false;
}
}
if(data.security !== undefined){
let data15 = data.security;
if(Array.isArray(data15)){
const len1 = data15.length;
for(let i1=0; i1<len1; i1++){
if(!isSecurityRequirement(data15[i1])){
return false;
}
}
}
else {
const err19 = {};
if(vErrors === null){
vErrors = [err19];
}
else {
vErrors.push(err19);
}
errors++;
}
}
if(data.defaultInputModes !== undefined){
let data17 = data.defaultInputModes;
if(Array.isArray(data17)){
const len2 = data17.length;
for(let i2=0; i2<len2; i2++){
if(typeof data17[i2] !== "string"){
validate3.errors = [{}];
return false;
}
}
}
else {
const err20 = {};
if(vErrors === null){
vErrors = [err20];
}
else {
vErrors.push(err20);
}
errors++;
}
}
if(data.defaultOutputModes !== undefined){
let data19 = data.defaultOutputModes;
if(Array.isArray(data19)){
const len3 = data19.length;
for(let i3=0; i3<len3; i3++){
if(typeof data19[i3] !== "string"){
validate3.errors = [{}];
return false;
}
}
}
else {
const err21 = {};
if(vErrors === null){
vErrors = [err21];
}
else {
vErrors.push(err21);
}
errors++;
}
}
if(data.skills !== undefined){
let data21 = data.skills;
if(Array.isArray(data21)){
const len4 = data21.length;
for(let i4=0; i4<len4; i4++){
if(!isAgentSkill(data21[i4])){
return false;
}
}
}
else {
const err22 = {};
if(vErrors === null){
vErrors = [err22];
}
else {
vErrors.push(err22);
}
errors++;
}
}
if(data.supportsAuthenticatedExtendedCard !== undefined){
if(typeof data.supportsAuthenticatedExtendedCard !== "boolean"){
const err23 = {};
if(vErrors === null){
vErrors = [err23];
}
else {
vErrors.push(err23);
}
errors++;
}
}
if(data.signatures !== undefined){
let data24 = data.signatures;
if(Array.isArray(data24)){
const len5 = data24.length;
for(let i5=0; i5<len5; i5++){
if(!isAgentCardSignature(data24[i5])){
return false;
}
}
}
else {
const err24 = {};
if(vErrors === null){
vErrors = [err24];
}
else {
vErrors.push(err24);
}
errors++;
}
}
}
else {
const err25 = {};
if(vErrors === null){
vErrors = [err25];
}
else {
vErrors.push(err25);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate3.errors = vErrors;
return errors === 0;
}

export const isAgentCardSignature: (data: unknown) => data is types.AgentCardSignature = validate4;
const schema4 = {"quiet":{"type":"object","required":["protected","signature"],"properties":{"protected":{"type":"string"},"signature":{"type":"string"},"header":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate4(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.protected === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.signature === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "protected") || (key0 === "signature")) || (key0 === "header"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.protected !== undefined){
if(typeof data.protected !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.signature !== undefined){
if(typeof data.signature !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.header !== undefined){
if(!isStruct(data.header)){
return false;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate4.errors = vErrors;
return errors === 0;
}

export const isAgentExtension: (data: unknown) => data is types.AgentExtension = validate5;
const schema5 = {"quiet":{"type":"object","required":["uri"],"properties":{"uri":{"type":"string"},"description":{"type":"string"},"required":{"type":"boolean"},"params":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate5(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.uri === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!((((key0 === "uri") || (key0 === "description")) || (key0 === "required")) || (key0 === "params"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.uri !== undefined){
if(typeof data.uri !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.required !== undefined){
if(typeof data.required !== "boolean"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.params !== undefined){
if(!isStruct(data.params)){
return false;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate5.errors = vErrors;
return errors === 0;
}

export const isAgentInterface: (data: unknown) => data is types.AgentInterface = validate6;
const schema6 = {"quiet":{"type":"object","required":["url","transport"],"properties":{"url":{"type":"string"},"transport":{"type":"string"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate6(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.url === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.transport === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!((key0 === "url") || (key0 === "transport"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.url !== undefined){
if(typeof data.url !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.transport !== undefined){
if(typeof data.transport !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate6.errors = vErrors;
return errors === 0;
}

export const isAgentProvider: (data: unknown) => data is types.AgentProvider = validate7;
const schema7 = {"quiet":{"type":"object","required":["organization","url"],"properties":{"organization":{"type":"string"},"url":{"type":"string"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate7(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.organization === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.url === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!((key0 === "organization") || (key0 === "url"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.organization !== undefined){
if(typeof data.organization !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.url !== undefined){
if(typeof data.url !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate7.errors = vErrors;
return errors === 0;
}

export const isAgentSkill: (data: unknown) => data is types.AgentSkill = validate8;
const schema8 = {"quiet":{"type":"object","required":["id","name","description","tags"],"properties":{"id":{"type":"string"},"name":{"type":"string"},"description":{"type":"string"},"tags":{"type":"array","items":{"orStop":{"type":"string"}}},"examples":{"type":"array","items":{"orStop":{"type":"string"}}},"inputModes":{"type":"array","items":{"orStop":{"type":"string"}}},"outputModes":{"type":"array","items":{"orStop":{"type":"string"}}},"security":{"type":"array","items":{"orStop":{"passes":"isSecurityRequirement"}}}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate8(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.id === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.name === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.description === undefined){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.tags === undefined){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
for(const key0 in data){
if(!((((((((key0 === "id") || (key0 === "name")) || (key0 === "description")) || (key0 === "tags")) || (key0 === "examples")) || (key0 === "inputModes")) || (key0 === "outputModes")) || (key0 === "security"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.id !== undefined){
if(typeof data.id !== "string"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.tags !== undefined){
let data4 = data.tags;
if(Array.isArray(data4)){
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
if(typeof data4[i0] !== "string"){
validate8.errors = [{}];
return false;
}
}
}
else {
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.examples !== undefined){
let data6 = data.examples;
if(Array.isArray(data6)){
const len1 = data6.length;
for(let i1=0; i1<len1; i1++){
if(typeof data6[i1] !== "string"){
validate8.errors = [{}];
return false;
}
}
}
else {
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.inputModes !== undefined){
let data8 = data.inputModes;
if(Array.isArray(data8)){
const len2 = data8.length;
for(let i2=0; i2<len2; i2++){
if(typeof data8[i2] !== "string"){
validate8.errors = [{}];
return false;
}
}
}
else {
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.outputModes !== undefined){
let data10 = data.outputModes;
if(Array.isArray(data10)){
const len3 = data10.length;
for(let i3=0; i3<len3; i3++){
if(typeof data10[i3] !== "string"){
validate8.errors = [{}];
return false;
}
}
}
else {
const err10 = {};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.security !== undefined){
let data12 = data.security;
if(Array.isArray(data12)){
const len4 = data12.length;
for(let i4=0; i4<len4; i4++){
if(!isSecurityRequirement(data12[i4])){
return false;
}
}
}
else {
const err11 = {};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
}
}
else {
const err12 = {};
if(vErrors === null){
vErrors = [err12];
}
else {
vErrors.push(err12);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate8.errors = vErrors;
return errors === 0;
}

export const isArtifact: (data: unknown) => data is types.Artifact = validate9;
const schema9 = {"quiet":{"type":"object","required":["artifactId","parts"],"properties":{"artifactId":{"type":"string"},"name":{"type":"string"},"description":{"type":"string"},"parts":{"type":"array","items":{"orStop":{"passes":"isPart"}}},"extensions":{"type":"array","items":{"orStop":{"type":"string"}}},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate9(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.artifactId === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.parts === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!((((((key0 === "artifactId") || (key0 === "name")) || (key0 === "description")) || (key0 === "parts")) || (key0 === "extensions")) || (key0 === "metadata"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.artifactId !== undefined){
if(typeof data.artifactId !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.parts !== undefined){
let data4 = data.parts;
if(Array.isArray(data4)){
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
if(!isPart(data4[i0])){
return false;
}
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.extensions !== undefined){
let data6 = data.extensions;
if(Array.isArray(data6)){
const len1 = data6.length;
for(let i1=0; i1<len1; i1++){
if(typeof data6[i1] !== "string"){
validate9.errors = [{}];
return false;
}
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate9.errors = vErrors;
return errors === 0;
}

export const isAuthorizationCodeOAuthFlow: (data: unknown) => data is types.AuthorizationCodeOAuthFlow = validate10;
const schema10 = {"quiet":{"type":"object","required":["authorizationUrl","tokenUrl","scopes"],"properties":{"authorizationUrl":{"type":"string"},"tokenUrl":{"type":"string"},"refreshUrl":{"type":"string"},"scopes":{"type":"object","additionalProperties":{"orStop":{"type":"string"}},"passes":"checkPlainObject"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.authorizationUrl === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.tokenUrl === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.scopes === undefined){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
for(const key0 in data){
if(!((((key0 === "authorizationUrl") || (key0 === "tokenUrl")) || (key0 === "refreshUrl")) || (key0 === "scopes"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.authorizationUrl !== undefined){
if(typeof data.authorizationUrl !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.tokenUrl !== undefined){
if(typeof data.tokenUrl !== "string"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.refreshUrl !== undefined){
if(typeof data.refreshUrl !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.scopes !== undefined){
let data4 = data.scopes;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
for(const key1 in data4){
if(typeof data4[key1] !== "string"){
validate10.errors = [{}];
return false;
}
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(!checkPlainObject(data4)){
return false;
}
}
}
else {
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate10.errors = vErrors;
return errors === 0;
}

export const isClientCredentialsOAuthFlow: (data: unknown) => data is types.ClientCredentialsOAuthFlow = validate11;
const schema11 = {"quiet":{"type":"object","required":["tokenUrl","scopes"],"properties":{"tokenUrl":{"type":"string"},"refreshUrl":{"type":"string"},"scopes":{"type":"object","additionalProperties":{"orStop":{"type":"string"}},"passes":"checkPlainObject"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.tokenUrl === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.scopes === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "tokenUrl") || (key0 === "refreshUrl")) || (key0 === "scopes"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.tokenUrl !== undefined){
if(typeof data.tokenUrl !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.refreshUrl !== undefined){
if(typeof data.refreshUrl !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.scopes !== undefined){
let data3 = data.scopes;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(typeof data3[key1] !== "string"){
validate11.errors = [{}];
return false;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data3)){
return false;
}
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate11.errors = vErrors;
return errors === 0;
}

export const isDataPart: (data: unknown) => data is types.DataPart = validate12;
const schema12 = {"quiet":{"type":"object","required":["kind","data"],"properties":{"kind":{"enum":["data"]},"data":{"passes":"isStruct"},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate12(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.data === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "kind") || (key0 === "data")) || (key0 === "metadata"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.kind !== undefined){
if(!(data.kind === "data")){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.data !== undefined){
if(!isStruct(data.data)){
return false;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate12.errors = vErrors;
return errors === 0;
}

export const isDeleteTaskPushNotificationConfigParams: (data: unknown) => data is types.DeleteTaskPushNotificationConfigParams = validate13;
const schema13 = {"quiet":{"type":"object","required":["id","pushNotificationConfigId"],"properties":{"id":{"type":"string"},"pushNotificationConfigId":{"type":"string"},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.id === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.pushNotificationConfigId === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "id") || (key0 === "pushNotificationConfigId")) || (key0 === "metadata"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.id !== undefined){
if(typeof data.id !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.pushNotificationConfigId !== undefined){
if(typeof data.pushNotificationConfigId !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate13.errors = vErrors;
return errors === 0;
}

export const isFileContent: (data: unknown) => data is types.FileContent = validate14;
const schema14 = {"quiet":{"anyOf":[{"passes":"isFileWithBytes"},{"passes":"isFileWithUri"}]}};

function validate14(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs1 = errors;
let valid1 = false;
const _errs2 = errors;
if(!isFileWithBytes(data)){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
var _valid0 = _errs2 === errors;
valid1 = valid1 || _valid0;
if(!valid1){
const _errs3 = errors;
if(!isFileWithUri(data)){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
var _valid0 = _errs3 === errors;
valid1 = valid1 || _valid0;
}
if(!valid1){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
else {
errors = _errs1;
if(vErrors !== null){
if(_errs1){
vErrors.length = _errs1;
}
else {
vErrors = null;
}
}
}
validate14.errors = vErrors;
return errors === 0;
}

export const isFilePart: (data: unknown) => data is types.FilePart = validate15;
const schema15 = {"quiet":{"type":"object","required":["kind","file"],"properties":{"kind":{"enum":["file"]},"file":{"passes":"isFileContent"},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.file === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "kind") || (key0 === "file")) || (key0 === "metadata"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.kind !== undefined){
if(!(data.kind === "file")){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.file !== undefined){
if(!isFileContent(data.file)){
return false;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate15.errors = vErrors;
return errors === 0;
}

export const isFileWithBytes: (data: unknown) => data is types.FileWithBytes = validate16;
const schema16 = {"quiet":{"type":"object","required":["bytes"],"properties":{"bytes":{"type":"string"},"name":{"type":"string"},"mimeType":{"type":"string"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate16(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.bytes === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "bytes") || (key0 === "name")) || (key0 === "mimeType"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.bytes !== undefined){
if(typeof data.bytes !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.mimeType !== undefined){
if(typeof data.mimeType !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate16.errors = vErrors;
return errors === 0;
}

export const isFileWithUri: (data: unknown) => data is types.FileWithUri = validate17;
const schema17 = {"quiet":{"type":"object","required":["uri"],"properties":{"uri":{"type":"string"},"name":{"type":"string"},"mimeType":{"type":"string"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate17(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.uri === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "uri") || (key0 === "name")) || (key0 === "mimeType"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.uri !== undefined){
if(typeof data.uri !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.name !== undefined){
if(typeof data.name !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.mimeType !== undefined){
if(typeof data.mimeType !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate17.errors = vErrors;
return errors === 0;
}

export const isGetTaskPushNotificationConfigParams: (data: unknown) => data is types.GetTaskPushNotificationConfigParams = validate18;
const schema18 = {"quiet":{"type":"object","required":["id"],"properties":{"id":{"type":"string"},"pushNotificationConfigId":{"type":"string"},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate18(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.id === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "id") || (key0 === "pushNotificationConfigId")) || (key0 === "metadata"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.id !== undefined){
if(typeof data.id !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.pushNotificationConfigId !== undefined){
if(typeof data.pushNotificationConfigId !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate18.errors = vErrors;
return errors === 0;
}

export const isHTTPAuthSecurityScheme: (data: unknown) => data is types.HTTPAuthSecurityScheme = validate19;
const schema19 = {"quiet":{"type":"object","required":["type","scheme"],"properties":{"type":{"enum":["http"]},"description":{"type":"string"},"scheme":{"type":"string"},"bearerFormat":{"type":"string"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate19(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.scheme === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!((((key0 === "type") || (key0 === "description")) || (key0 === "scheme")) || (key0 === "bearerFormat"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.type !== undefined){
if(!(data.type === "http")){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.scheme !== undefined){
if(typeof data.scheme !== "string"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.bearerFormat !== undefined){
if(typeof data.bearerFormat !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate19.errors = vErrors;
return errors === 0;
}

export const isImplicitOAuthFlow: (data: unknown) => data is types.ImplicitOAuthFlow = validate20;
const schema20 = {"quiet":{"type":"object","required":["authorizationUrl","scopes"],"properties":{"authorizationUrl":{"type":"string"},"refreshUrl":{"type":"string"},"scopes":{"type":"object","additionalProperties":{"orStop":{"type":"string"}},"passes":"checkPlainObject"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate20(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.authorizationUrl === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.scopes === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "authorizationUrl") || (key0 === "refreshUrl")) || (key0 === "scopes"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.authorizationUrl !== undefined){
if(typeof data.authorizationUrl !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.refreshUrl !== undefined){
if(typeof data.refreshUrl !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.scopes !== undefined){
let data3 = data.scopes;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(typeof data3[key1] !== "string"){
validate20.errors = [{}];
return false;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data3)){
return false;
}
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate20.errors = vErrors;
return errors === 0;
}

export const isListTaskPushNotificationConfigParams: (data: unknown) => data is types.ListTaskPushNotificationConfigParams = validate21;
const schema21 = {"quiet":{"type":"object","required":["id"],"properties":{"id":{"type":"string"},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate21(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.id === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!((key0 === "id") || (key0 === "metadata"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.id !== undefined){
if(typeof data.id !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate21.errors = vErrors;
return errors === 0;
}

export const isMessage: (data: unknown) => data is types.Message = validate22;
const schema22 = {"quiet":{"type":"object","required":["kind","messageId","role","parts"],"properties":{"kind":{"enum":["message"]},"messageId":{"type":"string"},"role":{"passes":"isRole"},"parts":{"type":"array","items":{"orStop":{"passes":"isPart"}}},"contextId":{"type":"string"},"taskId":{"type":"string"},"referenceTaskIds":{"type":"array","items":{"orStop":{"type":"string"}}},"extensions":{"type":"array","items":{"orStop":{"type":"string"}}},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate22(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.messageId === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.role === undefined){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.parts === undefined){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
for(const key0 in data){
if(!(func0.call(schema22.quiet.properties, key0))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.kind !== undefined){
if(!(data.kind === "message")){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.messageId !== undefined){
if(typeof data.messageId !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.role !== undefined){
if(!isRole(data.role)){
return false;
}
}
if(data.parts !== undefined){
let data4 = data.parts;
if(Array.isArray(data4)){
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
if(!isPart(data4[i0])){
return false;
}
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.contextId !== undefined){
if(typeof data.contextId !== "string"){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.taskId !== undefined){
if(typeof data.taskId !== "string"){
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.referenceTaskIds !== undefined){
let data8 = data.referenceTaskIds;
if(Array.isArray(data8)){
const len1 = data8.length;
for(let i1=0; i1<len1; i1++){
if(typeof data8[i1] !== "string"){
validate22.errors = [{}];
return false;
}
}
}
else {
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
}
if(data.extensions !== undefined){
let data10 = data.extensions;
if(Array.isArray(data10)){
const len2 = data10.length;
for(let i2=0; i2<len2; i2++){
if(typeof data10[i2] !== "string"){
validate22.errors = [{}];
return false;
}
}
}
else {
const err10 = {};
if(vErrors === null){
vErrors = [err10];
}
else {
vErrors.push(err10);
}
errors++;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err11 = {};
if(vErrors === null){
vErrors = [err11];
}
else {
vErrors.push(err11);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate22.errors = vErrors;
return errors === 0;
}

export const isMessageSendConfiguration: (data: unknown) => data is types.MessageSendConfiguration = validate23;
const schema23 = {"quiet":{"type":"object","properties":{"acceptedOutputModes":{"type":"array","items":{"orStop":{"type":"string"}}},"blocking":{"type":"boolean"},"historyLength":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"pushNotificationConfig":{"passes":"isPushNotificationConfig"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate23(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "acceptedOutputModes") || (key0 === "blocking")) || (key0 === "historyLength")) || (key0 === "pushNotificationConfig"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.acceptedOutputModes !== undefined){
let data1 = data.acceptedOutputModes;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(typeof data1[i0] !== "string"){
validate23.errors = [{}];
return false;
}
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
}
if(data.blocking !== undefined){
if(typeof data.blocking !== "boolean"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.historyLength !== undefined){
let data4 = data.historyLength;
if(!(((typeof data4 == "number") && (!(data4 % 1) && !isNaN(data4))) && (isFinite(data4)))){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((typeof data4 == "number") && (isFinite(data4))){
if(data4 > 9007199254740991 || isNaN(data4)){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data4 < -9007199254740991 || isNaN(data4)){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
if(data.pushNotificationConfig !== undefined){
if(!isPushNotificationConfig(data.pushNotificationConfig)){
return false;
}
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate23.errors = vErrors;
return errors === 0;
}

export const isMessageSendParams: (data: unknown) => data is types.MessageSendParams = validate24;
const schema24 = {"quiet":{"type":"object","required":["message"],"properties":{"message":{"passes":"isMessage"},"configuration":{"passes":"isMessageSendConfiguration"},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate24(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.message === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "message") || (key0 === "configuration")) || (key0 === "metadata"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.message !== undefined){
if(!isMessage(data.message)){
return false;
}
}
if(data.configuration !== undefined){
if(!isMessageSendConfiguration(data.configuration)){
return false;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate24.errors = vErrors;
return errors === 0;
}

export const isMutualTLSSecurityScheme: (data: unknown) => data is types.MutualTLSSecurityScheme = validate25;
const schema25 = {"quiet":{"type":"object","required":["type"],"properties":{"type":{"enum":["mutualTLS"]},"description":{"type":"string"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate25(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!((key0 === "type") || (key0 === "description"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.type !== undefined){
if(!(data.type === "mutualTLS")){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate25.errors = vErrors;
return errors === 0;
}

export const isOAuth2SecurityScheme: (data: unknown) => data is types.OAuth2SecurityScheme = validate26;
const schema26 = {"quiet":{"type":"object","required":["type","flows"],"properties":{"type":{"enum":["oauth2"]},"description":{"type":"string"},"flows":{"passes":"isOAuthFlows"},"oauth2MetadataUrl":{"type":"string"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate26(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.flows === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!((((key0 === "type") || (key0 === "description")) || (key0 === "flows")) || (key0 === "oauth2MetadataUrl"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.type !== undefined){
if(!(data.type === "oauth2")){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.flows !== undefined){
if(!isOAuthFlows(data.flows)){
return false;
}
}
if(data.oauth2MetadataUrl !== undefined){
if(typeof data.oauth2MetadataUrl !== "string"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate26.errors = vErrors;
return errors === 0;
}

export const isOAuthFlows: (data: unknown) => data is types.OAuthFlows = validate27;
const schema27 = {"quiet":{"type":"object","properties":{"authorizationCode":{"passes":"isAuthorizationCodeOAuthFlow"},"clientCredentials":{"passes":"isClientCredentialsOAuthFlow"},"implicit":{"passes":"isImplicitOAuthFlow"},"password":{"passes":"isPasswordOAuthFlow"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate27(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!((((key0 === "authorizationCode") || (key0 === "clientCredentials")) || (key0 === "implicit")) || (key0 === "password"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.authorizationCode !== undefined){
if(!isAuthorizationCodeOAuthFlow(data.authorizationCode)){
return false;
}
}
if(data.clientCredentials !== undefined){
if(!isClientCredentialsOAuthFlow(data.clientCredentials)){
return false;
}
}
if(data.implicit !== undefined){
if(!isImplicitOAuthFlow(data.implicit)){
return false;
}
}
if(data.password !== undefined){
if(!isPasswordOAuthFlow(data.password)){
return false;
}
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate27.errors = vErrors;
return errors === 0;
}

export const isOpenIdConnectSecurityScheme: (data: unknown) => data is types.OpenIdConnectSecurityScheme = validate28;
const schema28 = {"quiet":{"type":"object","required":["type","openIdConnectUrl"],"properties":{"type":{"enum":["openIdConnect"]},"description":{"type":"string"},"openIdConnectUrl":{"type":"string"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate28(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.openIdConnectUrl === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "type") || (key0 === "description")) || (key0 === "openIdConnectUrl"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.type !== undefined){
if(!(data.type === "openIdConnect")){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.description !== undefined){
if(typeof data.description !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.openIdConnectUrl !== undefined){
if(typeof data.openIdConnectUrl !== "string"){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate28.errors = vErrors;
return errors === 0;
}

export const isPart: (data: unknown) => data is types.Part = validate29;
const schema29 = {"quiet":{"type":"object","required":["kind"],"discriminator":{"propertyName":"kind"},"oneOf":[{"properties":{"kind":{"const":"text"}},"passes":"isTextPart"},{"properties":{"kind":{"const":"file"}},"passes":"isFilePart"},{"properties":{"kind":{"const":"data"}},"passes":"isDataPart"}]}};

function validate29(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const tag0 = data.kind;
if(typeof tag0 == "string"){
if(tag0 === "text"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind !== undefined){
if("text" !== data.kind){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
if(!isTextPart(data)){
return false;
}
}
else if(tag0 === "file"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind !== undefined){
if("file" !== data.kind){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
if(!isFilePart(data)){
return false;
}
}
else if(tag0 === "data"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind !== undefined){
if("data" !== data.kind){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
if(!isDataPart(data)){
return false;
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
validate29.errors = vErrors;
return errors === 0;
}

export const isPasswordOAuthFlow: (data: unknown) => data is types.PasswordOAuthFlow = validate30;
const schema30 = {"quiet":{"type":"object","required":["tokenUrl","scopes"],"properties":{"tokenUrl":{"type":"string"},"refreshUrl":{"type":"string"},"scopes":{"type":"object","additionalProperties":{"orStop":{"type":"string"}},"passes":"checkPlainObject"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate30(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.tokenUrl === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.scopes === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "tokenUrl") || (key0 === "refreshUrl")) || (key0 === "scopes"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.tokenUrl !== undefined){
if(typeof data.tokenUrl !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.refreshUrl !== undefined){
if(typeof data.refreshUrl !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.scopes !== undefined){
let data3 = data.scopes;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
for(const key1 in data3){
if(typeof data3[key1] !== "string"){
validate30.errors = [{}];
return false;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data3)){
return false;
}
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate30.errors = vErrors;
return errors === 0;
}

export const isPushNotificationAuthenticationInfo: (data: unknown) => data is types.PushNotificationAuthenticationInfo = validate31;
const schema31 = {"quiet":{"type":"object","required":["schemes"],"properties":{"schemes":{"type":"array","items":{"orStop":{"type":"string"}}},"credentials":{"type":"string"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate31(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.schemes === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!((key0 === "schemes") || (key0 === "credentials"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.schemes !== undefined){
let data1 = data.schemes;
if(Array.isArray(data1)){
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(typeof data1[i0] !== "string"){
validate31.errors = [{}];
return false;
}
}
}
else {
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.credentials !== undefined){
if(typeof data.credentials !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate31.errors = vErrors;
return errors === 0;
}

export const isPushNotificationConfig: (data: unknown) => data is types.PushNotificationConfig = validate32;
const schema32 = {"quiet":{"type":"object","required":["url"],"properties":{"url":{"type":"string"},"id":{"type":"string"},"token":{"type":"string"},"authentication":{"passes":"isPushNotificationAuthenticationInfo"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate32(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.url === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!((((key0 === "url") || (key0 === "id")) || (key0 === "token")) || (key0 === "authentication"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.url !== undefined){
if(typeof data.url !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.id !== undefined){
if(typeof data.id !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.token !== undefined){
if(typeof data.token !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.authentication !== undefined){
if(!isPushNotificationAuthenticationInfo(data.authentication)){
return false;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate32.errors = vErrors;
return errors === 0;
}

export const isRole: (data: unknown) => data is types.Role = validate33;
const schema33 = {"quiet":{"enum":["user","agent"]}};

function validate33(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!((data === "user") || (data === "agent"))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate33.errors = vErrors;
return errors === 0;
}

export const isScopes: (data: unknown) => data is types.Scopes = validate34;
const schema34 = {"quiet":{"type":"array","items":{"orStop":{"type":"string"}}}};

function validate34(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
if(typeof data[i0] !== "string"){
validate34.errors = [{}];
return false;
}
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate34.errors = vErrors;
return errors === 0;
}

export const isSecurityRequirement: (data: unknown) => data is types.SecurityRequirement = validate35;
const schema35 = {"quiet":{"type":"object","additionalProperties":{"orStop":{"passes":"isScopes"}},"passes":"checkPlainObject"}};

function validate35(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!isScopes(data[key0])){
return false;
}
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate35.errors = vErrors;
return errors === 0;
}

export const isSecurityScheme: (data: unknown) => data is types.SecurityScheme = validate36;
const schema36 = {"quiet":{"type":"object","required":["type"],"discriminator":{"propertyName":"type"},"oneOf":[{"properties":{"type":{"const":"apiKey"}},"passes":"isAPIKeySecurityScheme"},{"properties":{"type":{"const":"http"}},"passes":"isHTTPAuthSecurityScheme"},{"properties":{"type":{"const":"oauth2"}},"passes":"isOAuth2SecurityScheme"},{"properties":{"type":{"const":"openIdConnect"}},"passes":"isOpenIdConnectSecurityScheme"},{"properties":{"type":{"const":"mutualTLS"}},"passes":"isMutualTLSSecurityScheme"}]}};

function validate36(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const tag0 = data.type;
if(typeof tag0 == "string"){
if(tag0 === "apiKey"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type !== undefined){
if("apiKey" !== data.type){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
if(!isAPIKeySecurityScheme(data)){
return false;
}
}
else if(tag0 === "http"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type !== undefined){
if("http" !== data.type){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
if(!isHTTPAuthSecurityScheme(data)){
return false;
}
}
else if(tag0 === "oauth2"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type !== undefined){
if("oauth2" !== data.type){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
if(!isOAuth2SecurityScheme(data)){
return false;
}
}
else if(tag0 === "openIdConnect"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type !== undefined){
if("openIdConnect" !== data.type){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
if(!isOpenIdConnectSecurityScheme(data)){
return false;
}
}
else if(tag0 === "mutualTLS"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type !== undefined){
if("mutualTLS" !== data.type){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
}
if(!isMutualTLSSecurityScheme(data)){
return false;
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
else {
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
validate36.errors = vErrors;
return errors === 0;
}

export const isSendMessageResult: (data: unknown) => data is types.SendMessageResult = validate37;
const schema37 = {"quiet":{"type":"object","required":["kind"],"discriminator":{"propertyName":"kind"},"oneOf":[{"properties":{"kind":{"const":"task"}},"passes":"isTask"},{"properties":{"kind":{"const":"message"}},"passes":"isMessage"}]}};

function validate37(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const tag0 = data.kind;
if(typeof tag0 == "string"){
if(tag0 === "task"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind !== undefined){
if("task" !== data.kind){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
if(!isTask(data)){
return false;
}
}
else if(tag0 === "message"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind !== undefined){
if("message" !== data.kind){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
if(!isMessage(data)){
return false;
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
validate37.errors = vErrors;
return errors === 0;
}

export const isStreamResponse: (data: unknown) => data is types.StreamResponse = validate38;
const schema38 = {"quiet":{"type":"object","required":["kind"],"discriminator":{"propertyName":"kind"},"oneOf":[{"properties":{"kind":{"const":"task"}},"passes":"isTask"},{"properties":{"kind":{"const":"message"}},"passes":"isMessage"},{"properties":{"kind":{"const":"status-update"}},"passes":"isTaskStatusUpdateEvent"},{"properties":{"kind":{"const":"artifact-update"}},"passes":"isTaskArtifactUpdateEvent"}]}};

function validate38(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
const tag0 = data.kind;
if(typeof tag0 == "string"){
if(tag0 === "task"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind !== undefined){
if("task" !== data.kind){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
if(!isTask(data)){
return false;
}
}
else if(tag0 === "message"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind !== undefined){
if("message" !== data.kind){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
}
if(!isMessage(data)){
return false;
}
}
else if(tag0 === "status-update"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind !== undefined){
if("status-update" !== data.kind){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
}
if(!isTaskStatusUpdateEvent(data)){
return false;
}
}
else if(tag0 === "artifact-update"){
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind !== undefined){
if("artifact-update" !== data.kind){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
if(!isTaskArtifactUpdateEvent(data)){
return false;
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
else {
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
else {
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
validate38.errors = vErrors;
return errors === 0;
}

export const isStruct: (data: unknown) => data is types.Struct = validate39;
const schema39 = {"quiet":{"type":"object","passes":"checkPlainJson"}};

function validate39(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(data && typeof data == "object" && !Array.isArray(data))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(!checkPlainJson(data)){
return false;
}
validate39.errors = vErrors;
return errors === 0;
}

export const isTask: (data: unknown) => data is types.Task = validate40;
const schema40 = {"quiet":{"type":"object","required":["kind","id","contextId","status"],"properties":{"kind":{"enum":["task"]},"id":{"type":"string"},"contextId":{"type":"string"},"status":{"passes":"isTaskStatus"},"artifacts":{"type":"array","items":{"orStop":{"passes":"isArtifact"}}},"history":{"type":"array","items":{"orStop":{"passes":"isMessage"}}},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate40(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.id === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.contextId === undefined){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.status === undefined){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
for(const key0 in data){
if(!(((((((key0 === "kind") || (key0 === "id")) || (key0 === "contextId")) || (key0 === "status")) || (key0 === "artifacts")) || (key0 === "history")) || (key0 === "metadata"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.kind !== undefined){
if(!(data.kind === "task")){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.id !== undefined){
if(typeof data.id !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.contextId !== undefined){
if(typeof data.contextId !== "string"){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.status !== undefined){
if(!isTaskStatus(data.status)){
return false;
}
}
if(data.artifacts !== undefined){
let data5 = data.artifacts;
if(Array.isArray(data5)){
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
if(!isArtifact(data5[i0])){
return false;
}
}
}
else {
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.history !== undefined){
let data7 = data.history;
if(Array.isArray(data7)){
const len1 = data7.length;
for(let i1=0; i1<len1; i1++){
if(!isMessage(data7[i1])){
return false;
}
}
}
else {
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate40.errors = vErrors;
return errors === 0;
}

export const isTaskArtifactUpdateEvent: (data: unknown) => data is types.TaskArtifactUpdateEvent = validate41;
const schema41 = {"quiet":{"type":"object","required":["kind","taskId","contextId","artifact"],"properties":{"kind":{"enum":["artifact-update"]},"taskId":{"type":"string"},"contextId":{"type":"string"},"artifact":{"passes":"isArtifact"},"append":{"type":"boolean"},"lastChunk":{"type":"boolean"},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate41(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.taskId === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.contextId === undefined){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.artifact === undefined){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
for(const key0 in data){
if(!(((((((key0 === "kind") || (key0 === "taskId")) || (key0 === "contextId")) || (key0 === "artifact")) || (key0 === "append")) || (key0 === "lastChunk")) || (key0 === "metadata"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.kind !== undefined){
if(!(data.kind === "artifact-update")){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
if(data.taskId !== undefined){
if(typeof data.taskId !== "string"){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.contextId !== undefined){
if(typeof data.contextId !== "string"){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.artifact !== undefined){
if(!isArtifact(data.artifact)){
return false;
}
}
if(data.append !== undefined){
if(typeof data.append !== "boolean"){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.lastChunk !== undefined){
if(typeof data.lastChunk !== "boolean"){
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate41.errors = vErrors;
return errors === 0;
}

export const isTaskIdParams: (data: unknown) => data is types.TaskIdParams = validate42;
const schema42 = {"quiet":{"type":"object","required":["id"],"properties":{"id":{"type":"string"},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate42(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.id === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!((key0 === "id") || (key0 === "metadata"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.id !== undefined){
if(typeof data.id !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate42.errors = vErrors;
return errors === 0;
}

export const isTaskPushNotificationConfig: (data: unknown) => data is types.TaskPushNotificationConfig = validate43;
const schema43 = {"quiet":{"type":"object","required":["taskId","pushNotificationConfig"],"properties":{"taskId":{"type":"string"},"pushNotificationConfig":{"passes":"isPushNotificationConfig"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate43(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.taskId === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.pushNotificationConfig === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!((key0 === "taskId") || (key0 === "pushNotificationConfig"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.taskId !== undefined){
if(typeof data.taskId !== "string"){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.pushNotificationConfig !== undefined){
if(!isPushNotificationConfig(data.pushNotificationConfig)){
return false;
}
}
}
else {
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate43.errors = vErrors;
return errors === 0;
}

export const isTaskPushNotificationConfigList: (data: unknown) => data is types.TaskPushNotificationConfigList = validate44;
const schema44 = {"quiet":{"type":"array","items":{"orStop":{"passes":"isTaskPushNotificationConfig"}}}};

function validate44(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(Array.isArray(data)){
const len0 = data.length;
for(let i0=0; i0<len0; i0++){
if(!isTaskPushNotificationConfig(data[i0])){
return false;
}
}
}
else {
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate44.errors = vErrors;
return errors === 0;
}

export const isTaskQueryParams: (data: unknown) => data is types.TaskQueryParams = validate45;
const schema45 = {"quiet":{"type":"object","required":["id"],"properties":{"id":{"type":"string"},"historyLength":{"type":"integer","minimum":-9007199254740991,"maximum":9007199254740991},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate45(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.id === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "id") || (key0 === "historyLength")) || (key0 === "metadata"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.id !== undefined){
if(typeof data.id !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
if(data.historyLength !== undefined){
let data2 = data.historyLength;
if(!(((typeof data2 == "number") && (!(data2 % 1) && !isNaN(data2))) && (isFinite(data2)))){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if((typeof data2 == "number") && (isFinite(data2))){
if(data2 > 9007199254740991 || isNaN(data2)){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data2 < -9007199254740991 || isNaN(data2)){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate45.errors = vErrors;
return errors === 0;
}

export const isTaskState: (data: unknown) => data is types.TaskState = validate46;
const schema46 = {"quiet":{"enum":["submitted","working","input-required","auth-required","completed","canceled","failed","rejected","unknown"]}};

function validate46(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(!(((((((((data === "submitted") || (data === "working")) || (data === "input-required")) || (data === "auth-required")) || (data === "completed")) || (data === "canceled")) || (data === "failed")) || (data === "rejected")) || (data === "unknown"))){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
validate46.errors = vErrors;
return errors === 0;
}

export const isTaskStatus: (data: unknown) => data is types.TaskStatus = validate47;
const schema47 = {"quiet":{"type":"object","required":["state"],"properties":{"state":{"passes":"isTaskState"},"message":{"passes":"isMessage"},"timestamp":{"type":"string"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate47(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.state === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "state") || (key0 === "message")) || (key0 === "timestamp"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.state !== undefined){
if(!isTaskState(data.state)){
return false;
}
}
if(data.message !== undefined){
if(!isMessage(data.message)){
return false;
}
}
if(data.timestamp !== undefined){
if(typeof data.timestamp !== "string"){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
}
}
else {
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate47.errors = vErrors;
return errors === 0;
}

export const isTaskStatusUpdateEvent: (data: unknown) => data is types.TaskStatusUpdateEvent = validate48;
const schema48 = {"quiet":{"type":"object","required":["kind","taskId","contextId","status","final"],"properties":{"kind":{"enum":["status-update"]},"taskId":{"type":"string"},"contextId":{"type":"string"},"status":{"passes":"isTaskStatus"},"final":{"type":"boolean"},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate48(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.taskId === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
if(data.contextId === undefined){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
if(data.status === undefined){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
if(data.final === undefined){
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
for(const key0 in data){
if(!((((((key0 === "kind") || (key0 === "taskId")) || (key0 === "contextId")) || (key0 === "status")) || (key0 === "final")) || (key0 === "metadata"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.kind !== undefined){
if(!(data.kind === "status-update")){
const err5 = {};
if(vErrors === null){
vErrors = [err5];
}
else {
vErrors.push(err5);
}
errors++;
}
}
if(data.taskId !== undefined){
if(typeof data.taskId !== "string"){
const err6 = {};
if(vErrors === null){
vErrors = [err6];
}
else {
vErrors.push(err6);
}
errors++;
}
}
if(data.contextId !== undefined){
if(typeof data.contextId !== "string"){
const err7 = {};
if(vErrors === null){
vErrors = [err7];
}
else {
vErrors.push(err7);
}
errors++;
}
}
if(data.status !== undefined){
if(!isTaskStatus(data.status)){
return false;
}
}
if(data.final !== undefined){
if(typeof data.final !== "boolean"){
const err8 = {};
if(vErrors === null){
vErrors = [err8];
}
else {
vErrors.push(err8);
}
errors++;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err9 = {};
if(vErrors === null){
vErrors = [err9];
}
else {
vErrors.push(err9);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate48.errors = vErrors;
return errors === 0;
}

export const isTextPart: (data: unknown) => data is types.TextPart = validate49;
const schema49 = {"quiet":{"type":"object","required":["kind","text"],"properties":{"kind":{"enum":["text"]},"text":{"type":"string"},"metadata":{"passes":"isStruct"}},"additionalProperties":{"passes":"checkPlainJson"},"oneofs":[],"passes":"checkPlainObject"}};

function validate49(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.kind === undefined){
const err0 = {};
if(vErrors === null){
vErrors = [err0];
}
else {
vErrors.push(err0);
}
errors++;
}
if(data.text === undefined){
const err1 = {};
if(vErrors === null){
vErrors = [err1];
}
else {
vErrors.push(err1);
}
errors++;
}
for(const key0 in data){
if(!(((key0 === "kind") || (key0 === "text")) || (key0 === "metadata"))){
if(!checkPlainJson(data[key0])){
return false;
}
}
}
if(data.kind !== undefined){
if(!(data.kind === "text")){
const err2 = {};
if(vErrors === null){
vErrors = [err2];
}
else {
vErrors.push(err2);
}
errors++;
}
}
if(data.text !== undefined){
if(typeof data.text !== "string"){
const err3 = {};
if(vErrors === null){
vErrors = [err3];
}
else {
vErrors.push(err3);
}
errors++;
}
}
if(data.metadata !== undefined){
if(!isStruct(data.metadata)){
return false;
}
}
}
else {
const err4 = {};
if(vErrors === null){
vErrors = [err4];
}
else {
vErrors.push(err4);
}
errors++;
}
if(!checkPlainObject(data)){
return false;
}
validate49.errors = vErrors;
return errors === 0;
}


export const guards = {
  APIKeyLocation: isAPIKeyLocation,
  APIKeySecurityScheme: isAPIKeySecurityScheme,
  AgentCapabilities: isAgentCapabilities,
  AgentCard: isAgentCard,
  AgentCardSignature: isAgentCardSignature,
  AgentExtension: isAgentExtension,
  AgentInterface: isAgentInterface,
  AgentProvider: isAgentProvider,
  AgentSkill: isAgentSkill,
  Artifact: isArtifact,
  AuthorizationCodeOAuthFlow: isAuthorizationCodeOAuthFlow,
  ClientCredentialsOAuthFlow: isClientCredentialsOAuthFlow,
  DataPart: isDataPart,
  DeleteTaskPushNotificationConfigParams: isDeleteTaskPushNotificationConfigParams,
  FileContent: isFileContent,
  FilePart: isFilePart,
  FileWithBytes: isFileWithBytes,
  FileWithUri: isFileWithUri,
  GetTaskPushNotificationConfigParams: isGetTaskPushNotificationConfigParams,
  HTTPAuthSecurityScheme: isHTTPAuthSecurityScheme,
  ImplicitOAuthFlow: isImplicitOAuthFlow,
  ListTaskPushNotificationConfigParams: isListTaskPushNotificationConfigParams,
  Message: isMessage,
  MessageSendConfiguration: isMessageSendConfiguration,
  MessageSendParams: isMessageSendParams,
  MutualTLSSecurityScheme: isMutualTLSSecurityScheme,
  OAuth2SecurityScheme: isOAuth2SecurityScheme,
  OAuthFlows: isOAuthFlows,
  OpenIdConnectSecurityScheme: isOpenIdConnectSecurityScheme,
  Part: isPart,
  PasswordOAuthFlow: isPasswordOAuthFlow,
  PushNotificationAuthenticationInfo: isPushNotificationAuthenticationInfo,
  PushNotificationConfig: isPushNotificationConfig,
  Role: isRole,
  Scopes: isScopes,
  SecurityRequirement: isSecurityRequirement,
  SecurityScheme: isSecurityScheme,
  SendMessageResult: isSendMessageResult,
  StreamResponse: isStreamResponse,
  Struct: isStruct,
  Task: isTask,
  TaskArtifactUpdateEvent: isTaskArtifactUpdateEvent,
  TaskIdParams: isTaskIdParams,
  TaskPushNotificationConfig: isTaskPushNotificationConfig,
  TaskPushNotificationConfigList: isTaskPushNotificationConfigList,
  TaskQueryParams: isTaskQueryParams,
  TaskState: isTaskState,
  TaskStatus: isTaskStatus,
  TaskStatusUpdateEvent: isTaskStatusUpdateEvent,
  TextPart: isTextPart,
};
